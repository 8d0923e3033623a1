"""Which graphics are on, and when."""

from contextlib import closing

import numpy as np
import pytest

from game.cameras.camera import View
from game.cameras.framing import in_picture
from game.overlays.basketball.score_bug import ScoreBug
from game.overlays.canvas import Canvas
from game.overlays.caption import Caption
from game.overlays.layer import Layer
from game.overlays.name_tags import NameTag
from game.overlays.names import surname
from game.overlays.panels.desk import Desk
from game.overlays.panels.side_panel import SidePanel
from game.overlays.panels.summary import Summary
from game.overlays.projection import pixel_of
from game.overlays.radar import Radar
from game.overlays.replay import WIPE_S
from game.overlays.theme import SOLID_PANEL, accents
from game.overlays.timeline import Timeline
from game.showing import Replay, Showing
from game.stage.display import open_display, read_pixels
from sim_core.basketball.court import nba_court
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY
from tests.game import soccer_matches
from tests.game.matches import frames, header, recorded
from tests.game.overlays.studio import BAR, Studio, seen
from tests.game.overlays.test_captions import called

BASKET = {"time": 3, "kind": Kind.SCORE, "player": 0, "value": 2}
STEAL = {"time": 9, "kind": Kind.STEAL, "team": AWAY, "player": 6, "to_player": 0}


def game(events=(BASKET, STEAL), seconds=14):
    """Ada Okafor has the ball for 5 s, and then it is in the air."""
    match, bodies = frames(seconds)
    match["holder"][:125], match["home_score"][75:] = 0, 2
    return called(recorded(match, bodies, events))


GAME = game()


def playing(time):
    return Showing(time, time)


@pytest.mark.parametrize(
    ("toggle", "graphic"),
    [
        ("score_bug", "ScoreBug"),
        ("timeline", "Timeline"),
        ("name_tags", "NameTag"),
        ("radar", "Radar"),
        ("captions", "Caption"),
        ("feed", "PlayByPlay"),
        ("play_line", "PlayLine"),
    ],
)
def test_a_toggle_takes_away_its_own_graphic_and_no_other(toggle, graphic):
    studio = Studio(GAME)
    everything = studio.names(4)
    setattr(studio.settings.graphics, toggle, False)
    assert everything - studio.names(4) == {graphic}


def test_a_summary_has_the_picture_at_half_time_and_at_the_end():
    studio = Studio(GAME)
    for at in (Showing(8, 8, 0, interval=True), 14):
        assert studio.names(at) == {"ControlBar", "Timeline", "BoxScorePanel"}
    studio.settings.graphics.summaries = False
    assert "ScoreBug" in studio.names(14)
    assert studio.hung(Summary) is None


def test_a_panel_that_the_user_turns_to_replaces_a_raised_one(monkeypatch):
    desk = Desk(GAME)
    raised, chosen = (desk.named(name, 4) for name in desk.names[:2])
    monkeypatch.setattr(Desk, "raised_at", lambda *_: raised)
    studio = Studio(GAME)
    for controls, expected in (([BAR], raised), ([chosen, BAR], chosen)):
        studio.compose(4, controls)
        assert studio.hung(SidePanel).graphic is expected
    studio.settings.graphics.panels = False
    assert "SidePanel" not in studio.names(4)


def test_a_clip_has_no_timeline_and_nothing_to_click():
    studio = Studio(GAME)
    for at in (4, Showing(2, 4, 0.5, 1, Replay("Dunk", None, 1, 4))):
        assert not any(hung.canvas.buttons for hung in studio.compose(at, []).graphics)
    assert "ReplayBadge" in studio.names(at, [])


def test_nothing_moves_when_the_controls_go_away():
    studio = Studio(GAME, (800, 600), 1.5)
    before = {hung.slot: hung.rect for hung in studio.compose(4).graphics}
    after = {hung.slot: hung.rect for hung in studio.compose(4, [None]).graphics}
    assert before.keys() - after.keys() == {type(BAR), Timeline}
    assert after.items() <= before.items()


def test_seeking_gives_the_same_graphics_as_playing():
    played, sought = Studio(GAME), Studio(GAME)
    expected = {}
    for frame in range(125):
        composition = played.compose(playing(frame / 10))
        if frame in (15, 42, 80, 101):  # clear of any fade
            expected[frame / 10] = seen(composition)
    for take, time in enumerate(reversed(expected)):
        assert seen(sought.compose(Showing(time, time, take=take))) == expected[time]


def test_no_graphic_knows_what_is_to_come():
    other = game([BASKET, {**BASKET, "time": 8.1, "value": 3}], seconds=40)
    assert seen(Studio(other).compose(8)) == seen(Studio(GAME).compose(8))


def test_a_graphic_is_painted_only_when_it_changes(monkeypatch):
    studio, painted = Studio(GAME), []
    studio.compose(playing(4.1))
    make = Canvas.__init__
    monkeypatch.setattr(Canvas, "__init__", lambda *a: painted.append(a) or make(*a))
    for frame in range(20):
        studio.compose(playing(4.1 + frame / 60))
    assert not painted
    studio.compose(playing(5.1))
    assert len(painted) == 1  # the clock


def test_a_caption_fades_in_and_out_in_the_spectators_own_time():
    for rate in (1, 0.25):
        studio, opacities = Studio(GAME), []
        for time in (3 - 0.05 * rate, 3, 3 + 0.05 * rate):
            studio.compose(Showing(time, time, rate))
            opacities.append(studio.hung(Caption) and round(studio.hung(Caption).opacity, 2))
        assert opacities == [None, 0.25, 0.5]
    studio.compose(playing(6.45))
    (leaving,) = studio.compose(playing(6.55)).leaving
    assert (leaving.slot, leaving.opacity) == (Caption, pytest.approx(0.5))


def test_the_score_in_a_replay_is_the_playheads():
    studio = Studio(GAME)
    names = studio.names(Showing(1, 4, 0.5, 1, Replay("Dunk", None, 1, 4)))
    assert names == {"ControlBar", "Timeline", "ScoreBug", "ReplayBadge", "Caption", "NameTag"}
    bug = studio.hung(ScoreBug).graphic
    assert (bug.home.points, bug.game_clock) == (2, "11:56")


def test_a_replay_has_the_caption_of_what_it_shows_and_not_of_a_later_call():
    studio = Studio(GAME)
    studio.names(Showing(1, 10, 0.5, 1, Replay("Dunk", None, 1, 4, decided=BASKET["time"])))
    assert "Ada Okafor" in studio.hung(Caption).graphic.text


def test_the_wipe_crosses_the_picture_at_each_end_of_a_replay():
    studio, step = Studio(GAME), WIPE_S / 2

    def again(elapsed):
        return Showing(1 + elapsed, 4, 1, 1, Replay("Dunk", None, elapsed, 2))

    before = [Showing(4 - left, 4 - left, until_replay=left) for left in (3 * step, step)]
    during = map(again, (0, step, 1, 2 - step))
    after = [Showing(4 + n * step, 4 + n * step, take=2) for n in (0, 1, 3)]
    wipes = [studio.compose(showing).wipe for showing in (*before, *during, *after)]
    phases = [wipe and round(wipe.phase, 3) for wipe in wipes]
    assert phases == [None, -0.5, 0, 0.5, None, -0.5, 0, 0.5, None]
    assert studio.compose(again(0)._replace(rate=0)).wipe is None


def test_a_tag_is_on_the_ball_on_the_followed_man_and_under_the_pointer():
    studio = Studio(GAME)
    pointer = pixel_of((-7, -5.5, 1), studio.view, studio.size)
    tags = studio.compose(1, followed=1, pointer=pointer).tags
    assert [tag.graphic.name for tag in tags] == ["Player 2", "Player 1", "Okafor"]
    x, y = pixel_of((-5, 0, 0), studio.view, studio.size)
    assert tags[-1].rect.middle[0] == pytest.approx(x, abs=1)
    assert 0 < tags[-1].rect.y - y < 12
    assert not studio.compose(6).tags


def test_nobody_behind_the_camera_has_a_tag():
    studio = Studio(GAME)
    studio.view = studio.view._replace(eye=np.array([-4.0, 0, 2]), target=np.array([0.0, 0, 2]))
    studio.compose(1)
    assert studio.hung(NameTag) is None


def test_the_projection_agrees_with_the_cameras():
    view, point = Studio(GAME).view, (9.0, -4.0, 2.0)
    right, up = in_picture(view, np.array([point]), 2.0)[0]
    assert pixel_of(point, view, (200, 100)) == pytest.approx((100 + 100 * right, 50 - 50 * up))


def test_a_surname_keeps_its_particles_and_tells_namesakes_apart():
    cast = header()
    names = ("Virgil van Dijk", "Ada Okafor", "Obi Okafor", "Zico", "Player 4", " ")
    people = [p.model_copy(update={"name": n}) for p, n in zip(cast.cast, names, strict=False)]
    cast = cast.model_copy(update={"cast": people})
    expected = ["van Dijk", "Ada Okafor", "Obi Okafor", "Zico", "Player 4", "#6"]
    assert [surname(cast, body) for body in range(6)] == expected


def test_the_radar_has_the_players_and_the_ball_where_they_are():
    studio = Studio(GAME)
    dots = studio.compose(1).dots
    radar = studio.hung(Radar).rect
    assert len(dots) == 11
    assert all(radar.contains(x, y) for x, y in dots[:, :2])
    per_metre = 150 / 28.65
    assert dots[1, :2] - radar.middle == pytest.approx((-7 * per_metre, -5.5 * per_metre), abs=0.1)


def test_the_radar_is_away_while_a_goal_is_celebrated():
    match, bodies = soccer_matches.frames(16)
    match["live"][50:] = 0
    goal = soccer_matches.event(2, Kind.SCORE, 8)
    studio = Studio(recorded(match, bodies, [goal], soccer_matches.header()))
    assert ["Radar" in studio.names(time) for time in (1, 5, 15)] == [True, False, True]


def test_the_radar_is_away_in_a_close_up():
    studio = Studio(GAME)
    assert studio.names(4) - studio.names(4, close_up=True) == {"Radar"}


def test_a_tag_keeps_off_the_rim():
    match, bodies = frames(2)
    match["holder"], bodies["x"][:, 0], bodies["y"][:, 0] = 0, 8.0, 0.0
    studio = Studio(recorded(match, bodies, []))
    rim, tagged = np.array([nba_court().hoop_x, 0.0, 3.05]), []
    for height in np.arange(0.5, 2.5, 0.1):  # from behind him, with his feet out of the picture
        studio.view = View(np.array([3.0, 0.0, height]), rim, 25.0)
        tags = studio.compose(1).tags
        assert not any(tag.rect.contains(*pixel_of(rim, studio.view, studio.size)) for tag in tags)
        tagged.append(bool(tags))
    assert tagged[0] and tagged[-1] and not all(tagged)


def test_the_ball_in_play_can_be_seen_through_the_radar():
    studio = Studio(GAME)
    studio.view = View.along(np.array([-11.3, -10.0, 3.0]), np.pi / 2, 0.0, 42.0)
    for at, opacity in ((playing(0.0), 0.25), (0.0, 1)):
        studio.compose(at)
        assert studio.hung(Radar).opacity == opacity


def test_the_screen_shows_what_was_composed(opengl):
    size = (640, 480)
    base, studio = open_display(size, offscreen=True), Studio(GAME, size)
    with closing(Layer(base)) as layer:
        layer.present(studio.compose(1))
        pixels, bug = read_pixels(base), studio.hung(ScoreBug)
        painted = np.array(bug.canvas.image)
        shown = pixels[bug.rect.y : bug.rect.bottom, bug.rect.x : bug.rect.right]
        solid = painted[..., 3] == 255
        assert (shown[solid] == painted[solid][:, :3]).all()
        x, y = studio.last.dots[3, :2].astype(int)
        assert pixels[y, x] == pytest.approx(accents(GAME.header)[0][:3], abs=2)

        assert layer.command_at(*layer.pixel_of("menu")) == "menu"
        assert layer.share_at(size[0] / 2, "timeline") == pytest.approx(0.5, abs=0.01)
        assert layer.covers(*bug.rect.middle)
        assert not layer.covers(*studio.hung(NameTag).rect.middle)

        layer.present(studio.compose(Showing(1, 4, 1, 1, Replay("Dunk", None, 0, 4))))
        assert (read_pixels(base)[100:180] == SOLID_PANEL[:3]).all()
