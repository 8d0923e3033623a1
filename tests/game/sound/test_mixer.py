import numpy as np
import pytest

from game.showing import Replay
from game.sound.mixer import CEILING
from game.sound.samples import RATE
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Extent
from tests.game.matches import fast_break, frames
from tests.game.soccer_matches import attack
from tests.game.sound.listening import Listener, blows, bounce, heard, level, playing, standing


@pytest.fixture(scope="module")
def bounces():
    return fast_break(4, [bounce(time) for time in (0.513, 1.257, 2.0)])


def goal(team=HOME, time=2.0, seconds=30):
    return attack(seconds, [{"time": time, "kind": Kind.SCORE, "team": team, "value": 1}])


def at(*times):
    """A clip takes a few milliseconds to swell."""
    return pytest.approx([time + 0.003 for time in times], abs=0.004)


def replayed(showings, playhead):
    replay = Replay("Again", None, 0.0, 5.0)
    return [showing._replace(playhead=playhead, replay=replay) for showing in showings]


@pytest.mark.parametrize(("speed", "fps"), [(1, 5), (1, 30), (1, 150), (0.25, 10), (2, 10)])
def test_each_bounce_is_heard_once_at_its_own_instant(bounces, speed, fps):
    sound = heard(bounces, playing(0, 2.4, speed, fps=fps), fps, crowd=0)
    assert blows(sound) == at(0.513 / speed, 1.257 / speed, 2.0 / speed)


def test_a_pause_is_silent_and_nothing_is_lost_or_repeated_after_it(bounces):
    showings = playing(0, 1.2) + standing(1.2, 1) + playing(1.2, 2.4)
    sound = heard(bounces, showings, crowd=0.5)
    assert not sound[:, round(1.31 * RATE) : round(2.2 * RATE)].any()
    assert blows(sound) == at(0.513, 2.257, 3.0)


def test_a_pause_fades_the_crowd_without_a_click():
    sound = heard(goal(), playing(3, 4) + standing(4, 0.3))
    assert level(sound, 0.9, 1) - 3 < level(sound, 1, 1.01) > level(sound, 1.09, 1.1) + 12


@pytest.mark.parametrize("showings", [playing(2.4, 0, -1), playing(0, 4, 4), playing(0, 4, 8)])
def test_in_reverse_and_at_speed_only_the_crowd_is_heard(bounces, showings):
    assert not heard(bounces, showings, crowd=0).any()
    assert level(heard(bounces, showings), 0.4) > -36


@pytest.mark.parametrize(
    "back",
    [[], standing(1.4, 0.2) + standing(1.0, 0.2), playing(1.4, 1.0, -1)],
    ids=["seek", "step", "reverse"],
)
def test_what_is_seen_again_is_heard_again(bounces, back):
    again = playing(1.0, 1.5, take=0 if back else 1)
    sound = heard(bounces, playing(1.0, 1.4) + back + again, crowd=0)
    assert blows(sound) == at(0.257, 0.657 + len(back) / 10)


def test_a_seek_does_not_sound_what_it_passes_over(bounces):
    assert not heard(bounces, playing(0, 0.4) + playing(2.05, 3, take=1), crowd=0).any()


def test_a_seek_while_paused_leaves_no_roar_behind():
    showings = playing(2, 4) + standing(4, 0.5) + standing(0, 0.5, take=1) + playing(0, 1, take=1)
    sound = heard(goal(), showings)
    assert level(sound, 3, 3.3) < level(sound, 1, 2) - 12


def test_a_replay_has_the_ball_but_no_second_whistle():
    recording = fast_break(4, [bounce(1.2), {"time": 2.0, "kind": Kind.FOUL}])
    assert len(blows(heard(recording, playing(1, 3), crowd=0))) == 2
    assert blows(heard(recording, replayed(playing(1, 3, 0.5), 3.5), crowd=0)) == at(0.4)


def test_the_roar_goes_on_into_a_replay_dies_away_and_does_not_come_back():
    replay = replayed(playing(0, 3.5, 0.25, take=1), playhead=4)
    sound = heard(goal(), playing(1, 4) + replay + playing(4, 5, take=2))
    calm, roar = level(sound, 0.3, 1), level(sound, 2, 3)
    assert level(sound, 3, 4) > roar - 4 > calm + 8
    assert level(sound, 16, 18) < calm + 3


def test_the_crowd_knows_nothing_of_a_goal_until_it_is_scored():
    scored, missed = (heard(match, playing(0, 4)) for match in (goal(), attack(6)))
    assert np.array_equal(scored[:, : round(2.1 * RATE)], missed[:, : round(2.1 * RATE)])
    assert level(scored, 3) > level(missed, 3) + 12


def test_the_home_side_s_goal_is_the_louder():
    home, away = (level(heard(goal(team), playing(2, 4)), 1) for team in (HOME, AWAY))
    assert home > away + 4


def test_the_crowd_rises_as_an_attack_nears_the_goal():
    own_half, box = (heard(attack(), playing(start, start + 3)) for start in (0, 13))
    assert level(box, 1) > level(own_half, 1) + 5


def test_a_sound_comes_from_its_side_of_the_picture():
    recording = fast_break(4, [bounce(1, x=-8.0), bounce(2, x=8.0)])
    left, right = heard(recording, playing(0, 3), crowd=0)[:, None]
    assert level(left, 1, 1.03) > level(right, 1, 1.03) + 6
    assert level(right, 2, 2.03) > level(left, 2, 2.03) + 6


def test_everything_at_once_at_full_volume_stays_under_the_ceiling():
    kinds = (Kind.SCORE, Kind.WOODWORK, Kind.NET, Kind.SHOT, Kind.PERIOD_END)
    events = [{"time": 1.0, "kind": kind, "team": HOME, "value": 1, "vx": -30.0} for kind in kinds]
    assert 0.7 < np.abs(heard(attack(4, events), playing(0, 3), volume=1)).max() <= CEILING + 1e-6


def test_the_settings_take_effect_in_mid_match(bounces):
    listener = Listener(bounces)
    usual = level(listener.hear(playing(2.5, 3)), 0.3)
    listener.settings.volume = 0.4
    assert level(listener.hear(playing(3, 3.5)), 0.3) == pytest.approx(usual - 12, abs=3)
    listener.settings.on = False
    assert not listener.hear(playing(3.5, 4))[:, RATE // 10 :].any()


def test_what_is_cut_from_a_live_match_is_never_heard():
    recording = fast_break(4, [bounce(0.5), bounce(1.5)])
    listener = Listener(recording, crowd=0)
    before = listener.hear(playing(0, 1.1))
    recording.cut_back(Extent(frames=31, events=1, calls=0, paths=0))
    recording.add_frames(*(part[31:] for part in frames(4)))
    recording.event_log.add(fast_break(4, [bounce(1.8)]).events)
    assert blows(np.hstack([before, listener.hear(playing(1.1, 2.5))])) == at(0.5, 1.8)


def test_the_crowd_stays_through_the_interval_and_goes_home_after_the_end(bounces):
    assert level(heard(bounces, standing(3, 1, interval=True)), 0.5) > -36
    after = heard(bounces, standing(4, 23))
    assert level(after, 1, 10) > -36 and level(after, 22) < -80
