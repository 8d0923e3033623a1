"""Every graphic has a place of its own, and can be read, on any picture."""

from itertools import combinations

import pytest

from game.cameras.crew import CAMERAS
from game.keys import BINDINGS
from game.overlays.basketball.score_bug import score_bug
from game.overlays.canvas import Canvas, Style, one_line
from game.overlays.control_bar import CameraPicker, ControlBar
from game.overlays.graphic import Place, scale_for
from game.overlays.help_panel import HelpPanel
from game.overlays.layout import Layout, Request
from game.overlays.notice import Notice
from game.overlays.panels.desk import Desk
from game.overlays.theme import DARK, GOLD, WHITE, accents, colour_of, ink_on
from game.showing import Replay, Showing
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, Frame
from sim_core.records import filled
from tests.game import matches, soccer_matches
from tests.game.matches import LONG_NAME, header, recorded
from tests.game.overlays.studio import BAR, Studio, on_show
from tests.game.overlays.test_captions import called

NAMES = ("Þórður Guðmundsson-Ångström de la Peña y Müller", "Αλέξανδρος Παπαδόπουλος Nguyễn")
SMALLEST_PIXELS = 9.7  # of type
WINDOWS = [
    ((800, 600), 0.75), ((800, 600), 1.0), ((800, 600), 1.5), ((1280, 720), 1.0),
    ((1280, 720), 1.5), ((3840, 2160), 1.25),
]  # fmt: skip


def wordy(sport):
    """With a play under way, a man on the ball, and a score and a foul in the first 3 s."""
    maker = soccer_matches if sport == "soccer" else matches
    cast = maker.header(home=LONG_NAME)
    home = cast.home.model_copy(update={"short_name": "ŻYWIOŁ", "transitions": NAMES})
    people = [
        person.model_copy(update={"name": f"{NAMES[body % 2]} {body}"})
        for body, person in enumerate(cast.cast)
    ]
    match, bodies = maker.frames(6)
    match["holder"] = 0
    events = [
        {"time": 1, "kind": Kind.FOUL, "player": 0, "to_player": 1},
        {"time": 2, "kind": Kind.SCORE, "player": 0, "to_player": 2, "value": 1},
    ]
    cast = cast.model_copy(update={"home": home, "cast": tuple(people)})
    return called(recorded(match, bodies, events, cast), time=1)


WORDY = {sport: wordy(sport) for sport in ("basketball", "soccer")}


@pytest.fixture
def lettering(monkeypatch):
    """Each canvas notes the texts on it, with their left and right ends and their size."""
    paint = Canvas.text

    def noted(canvas, x, y, text, style, align=0.0):
        left = x - align * style.width_of(text)
        line = (text, left, left + style.width_of(text), style.size * canvas.scale)
        vars(canvas).setdefault("lines", []).append(line)
        paint(canvas, x, y, text, style, align)

    monkeypatch.setattr(Canvas, "text", noted)


def scenes(recording, size):
    """What is on air, the controls, the pointer, and the graphics that must find room."""
    desk, notice = Desk(recording), Notice("NOT LOADED", GOLD, LONG_NAME * 2)
    hovered = ControlBar("First person", 0.25, True, "help")
    replay = Showing(1, 3, 0.5, 1, Replay(LONG_NAME, None, 2, 4))
    yield 3, [BAR], None, {"ControlBar", "Timeline", "ScoreBug", "Caption"}
    yield 3, [BAR], (size[0] / 2, size[1] * 0.975), {"Tip", "ScoreBug"}
    yield 3, [desk.named(desk.names[0], 3), hovered], None, {"SidePanel", "Tip", "ScoreBug"}
    yield 3, [BAR, CameraPicker("orbit", None)], None, {"CameraPicker", "ScoreBug"}
    yield 3, [BAR, notice], None, {"Notice", "ScoreBug", "Caption"}
    yield replay, [BAR], None, {"ReplayBadge", "ScoreBug", "Caption"}
    yield 3, [BAR, HelpPanel(), notice], None, {"HelpPanel"}
    yield 6, [BAR], None, {type(desk.summary(6)).__name__, "Timeline"}


def check_apart(composition, size):
    rects = [hung.rect for hung in on_show(composition)]
    assert all(min(r.x, r.y, size[0] - r.right, size[1] - r.bottom) >= 0 for r in rects)
    assert not any(first.overlaps(second) for first, second in combinations(rects, 2))


@pytest.mark.parametrize(("size", "ui_scale"), WINDOWS)
@pytest.mark.parametrize("sport", WORDY)
def test_graphics_are_legible_and_keep_clear_of_each_other(sport, size, ui_scale, lettering):
    studio = Studio(WORDY[sport], size, ui_scale)
    for at, controls, pointer, needed in scenes(studio.recording, size):
        assert needed <= studio.names(at, controls, pointer=pointer, followed=1)
        check_apart(studio.last, size)
        for hung in on_show(studio.last):
            assert hung.canvas.image.size == hung.rect[2:]  # a texel to the pixel
            for text, left, right, pixels in vars(hung.canvas).get("lines", ()):
                assert pixels >= SMALLEST_PIXELS, text
                assert not text or 0 <= left < right <= hung.canvas.bounds.width, text


@pytest.mark.parametrize("size", [(64, 64), (300, 900)])
def test_graphics_keep_apart_on_a_picture_of_any_shape(size):
    studio = Studio(WORDY["soccer"], size, 1.5)
    for at, controls, pointer, _ in list(scenes(studio.recording, size))[:-1]:
        check_apart(studio.compose(at, controls, pointer=pointer), size)


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
@pytest.mark.parametrize("sport", WORDY)
def test_at_the_usual_scale_there_is_room_for_everything(sport, size):
    studio, desk = Studio(WORDY[sport], size), Desk(WORDY[sport])
    everything = {"ScoreBug", "SidePanel", "PlayByPlay", "Radar", "Timeline", "ControlBar"}
    controls = [desk.named(desk.names[0], 3), BAR]
    assert everything | {"Caption"} <= studio.names(3, controls)
    assert everything | {"PlayLine"} <= studio.names(5.8, controls)
    if sport == "soccer":
        tops = {type(hung.graphic).__name__: hung.rect.y for hung in studio.last.graphics}
        assert tops["ScoreBug"] == tops["ControlBar"]


class Slab:
    def __init__(self, height):
        self.height = height

    def paint(self, scale):
        return Canvas(200, self.height, scale)


@pytest.mark.parametrize(
    ("firm", "height", "expected"),
    [
        (True, 100, [(0, 100), (106, 100)]),
        (True, 650, [(0, 100), (106, 614)]),
        (True, 715, [(0, 100)]),
        (False, 100, [(0, 100)]),
    ],
)
def test_a_graphic_moves_or_shrinks_for_a_firm_one_and_gives_way_to_any(firm, height, expected):
    later, corner = type("Later", (Slab,), {}), Place(0, 0)
    requests = [Request(Slab(100), corner, firm), Request(later(height), corner)]
    hung = Layout((1280, 720), 1.0).arrange(requests)
    assert [(each.rect.y, each.rect.height) for each in hung] == expected


def test_the_ui_scale_stops_short_of_type_that_cannot_be_read():
    assert [scale_for((1280, 720), scale) for scale in (0.75, 1, 1.5)] == [0.75, 1, 1.5]
    assert (scale_for((800, 600), 0.75), scale_for((3840, 2160))) == (0.75, 3)


def test_the_help_has_room_for_every_meaning_in_full(lettering):
    written = {line[0] for line in HelpPanel().paint(0.3).lines}
    assert {binding.meaning for group in BINDINGS.values() for binding in group} <= written


def test_the_picker_has_a_button_for_every_camera():
    assert set(CameraPicker("orbit", None).paint(1).buttons) == set(CAMERAS)


def test_a_buttons_tip_names_its_key():
    tip, _ = ControlBar("Director", 1, False, "menu").tip()
    assert (tip.lead, tip.text, BAR.tip()) == ("M", "Teams, plays and settings", None)


def test_the_bonus_and_the_ball_are_shown_for_the_right_team():
    bug = score_bug(header(), filled(Frame, period=1, home_in_bonus=1, possession=AWAY))
    assert (bug.home.bonus, bug.away.bonus) == (True, False)
    assert (bug.home.has_ball, bug.away.has_ball) == (False, True)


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


def test_a_team_in_black_is_known_by_its_trim():
    cast = header()
    in_black = cast.away.model_copy(update={"shirt": "#101014"})
    assert accents(cast.model_copy(update={"away": in_black}))[1] == colour_of(in_black.trim)
