from itertools import combinations

import pytest

from game.cameras.crew import CAMERAS
from game.overlays.basketball.box_score import cells
from game.overlays.basketball.score_bug import score_bug
from game.overlays.canvas import Style, one_line
from game.overlays.caption import Caption
from game.overlays.control_bar import CameraPicker, ControlBar
from game.overlays.graphic import placed, scale_for
from game.overlays.help_panel import HelpPanel
from game.overlays.notice import Notice
from game.overlays.play_line import PlayLine
from game.overlays.sports import final_panel
from game.overlays.theme import DARK, GOLD, WHITE, colour_of, ink_on
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, Frame
from sim_core.records import filled
from tests.game.matches import LONG_NAME, fast_break, header, with_benches

WORDY = LONG_NAME * 3


def overlap(a, b):
    across = a.x < b.x + b.width and b.x < a.x + a.width
    return across and a.y < b.y + b.height and b.y < a.y + a.height


@pytest.mark.parametrize("size", [(64, 64), (800, 600), (1280, 720), (600, 900), (3840, 2160)])
@pytest.mark.parametrize("at_end", [False, True])
def test_graphics_fit_the_picture_and_keep_clear_of_each_other(size, at_end):
    cast = with_benches(home=LONG_NAME)
    graphics = [ControlBar("Sideline", 0.25, True, None), Notice("SAVED", GOLD, WORDY)]
    if at_end:
        graphics.append(final_panel(fast_break(1, cast=cast)))
    else:
        bug = score_bug(cast, filled(Frame, period=1))
        graphics += [bug, Caption(WORDY, GOLD, WORDY), PlayLine(WORDY, GOLD, WORDY), HelpPanel()]
    rects = [placed(graphic.paint(scale_for(size)), graphic.PLACE, size) for graphic in graphics]
    for x, y, width, height in rects:
        assert 0 <= x <= size[0] - width
        assert 0 <= y <= size[1] - height
    assert not any(overlap(*pair) for pair in combinations(rects, 2))


def test_the_bonus_and_the_ball_are_shown_for_the_right_team():
    bug = score_bug(header(), filled(Frame, period=1, home_in_bonus=1, possession=AWAY))
    assert (bug.home.bonus, bug.away.bonus) == (True, False)
    assert (bug.home.has_ball, bug.away.has_ball) == (False, True)


def test_the_final_panel_has_a_line_for_each_player():
    baskets = [{"time": 1, "kind": Kind.SCORE, "player": body, "value": 2} for body in (0, 3, 3)]
    panel = final_panel(fast_break(2, baskets, with_benches()))
    home, away = panel.players
    assert (panel.points, len(home), len(away)) == ((6, 0), 15, 15)
    assert cells(home[3]) == ["0", "4", "2/2", "0", "0", "+6"]
    assert (cells(away[0])[-1], cells(away[5])) == ("−6", ["DNP"])


def test_only_a_whole_game_has_a_final_score():
    assert final_panel(fast_break(2)).title == "END OF THE RECORDING · 1ST 11:58"
    assert final_panel(fast_break(2, [{"time": 2, "kind": Kind.GAME_END}])).title == "FINAL"


def test_the_picker_has_a_button_for_every_camera():
    assert set(CameraPicker("orbit", None).paint(1).buttons) == set(CAMERAS)


def test_long_text_is_cut_to_fit():
    style = Style(18)
    assert style.fit("Short", 100) == "Short"
    assert style.fit(LONG_NAME, 100).endswith("…")
    assert 85 < style.width_of(style.fit(LONG_NAME, 100)) <= 100


def test_a_name_becomes_one_line_with_its_accents_composed():
    assert one_line("Jose\u0301\n\x01 Luis ") == "José Luis"


def test_ink_contrasts_with_the_shirt():
    inks = [ink_on(colour_of(shirt)) for shirt in ("#ffffff", "#ffd400", "#0b2a6b", "#c8102e")]
    assert inks == [DARK, DARK, WHITE, WHITE]
