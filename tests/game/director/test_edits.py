"""Replays, dead time, the interval and highlights, as the playhead goes through them."""

from itertools import groupby

import pytest

from game.director.holds import INTERVAL_S
from game.director.shot import UNMISSABLE
from game.director.sports import COVERAGE
from game.playback import Playback
from game.settings import Direction
from sim_core.recording.events import Kind
from sim_core.recording.source import Saved
from tests.game.director.sources import Unfolding, two_goals
from tests.game.matches import frames, header, recorded

MATCH = two_goals()
TICK = 0.1


def watch(playback, until=lambda showing: False):
    shown = [playback.showing]
    while not playback.at_end and not until(shown[-1]):
        playback.advance(TICK)
        shown.append(playback.showing)
    return shown


def spans(shown):
    takes = (list(take) for _, take in groupby(shown, lambda showing: showing.take))
    return [(round(take[0].time), round(take[-1].time)) for take in takes]


def in_a_replay():
    playback = Playback(Saved(MATCH))
    watch(playback, lambda showing: showing.replay)
    return playback


def test_a_goal_is_celebrated_and_replayed_from_two_angles_and_the_wait_is_left_out():
    shown = watch(Playback(Saved(MATCH)), lambda showing: showing.time > 70)
    assert spans(shown) == [(0, 29), (16, 21), (18, 21), (56, 70)]
    replay = [showing for showing in shown if showing.replay]
    assert {each.replay.title for each in replay} == {"Goal"}
    assert len({each.replay.camera for each in replay}) == 2
    assert max(each.rate for each in replay) < 1
    assert len({each.playhead for each in replay}) == 1
    assert replay[-1].replay.elapsed == pytest.approx(replay[0].replay.length, abs=TICK)
    assert shown[shown.index(replay[0]) - 5].until_replay == pytest.approx(5 * TICK, abs=TICK)


@pytest.mark.parametrize(
    ("speed", "allowed", "wanted"), [(2, True, True), (1, False, True), (1, True, False)]
)
def test_there_are_no_replays_at_speed_or_when_they_are_not_wanted(speed, allowed, wanted):
    playback = Playback(Saved(MATCH), speed, Direction(replays=wanted))
    playback.replays_allowed = allowed
    assert not any(each.replay or each.until_replay < 9 for each in watch(playback))


def test_a_replay_can_be_skipped_paused_stepped_and_left():
    playback = in_a_replay()
    playback.skip_replay()
    assert (playback.showing.replay, round(playback.time)) == (None, 56)

    playback = in_a_replay()
    before = playback.showing
    playback.step(2)
    playback.advance(0.4)
    assert playback.showing.time == pytest.approx(before.time + 2 / 25)
    assert (playback.showing.rate, playback.showing.playhead) == (0, before.playhead)

    for leave in (Playback.toggle_reverse, Playback.faster, lambda playback: playback.seek(5)):
        playback = in_a_replay()
        leave(playback)
        playback.advance(TICK)
        assert playback.showing.replay is None


def test_dead_time_is_all_shown_on_request():
    shown = watch(Playback(Saved(MATCH), 1, Direction(replays=False, skip_dead_time=False)))
    assert spans(shown) == [(0, 90), (90, 180)]


def test_a_seek_into_dead_time_lands_there_and_moves_on_after_a_moment():
    playback = Playback(Saved(MATCH))
    playback.seek(40)
    assert spans(watch(playback, lambda showing: showing.time > 58)) == [(40, 42), (56, 58)]


def test_skips_and_reverse_pass_over_dead_time():
    playback = Playback(Saved(MATCH))
    playback.seek(27)
    playback.skip(5)
    assert round(playback.time) == 56
    playback.skip(-5)
    assert 20 < playback.time < 28
    playback.seek(60)
    playback.toggle_reverse()
    shown = watch(playback, lambda showing: showing.rate == 0)
    assert (shown[0].rate, spans(shown)) == (-1, [(60, 56), (29, 0)])


def test_the_match_is_held_at_half_time_unless_that_is_skipped():
    playback = Playback(Saved(MATCH))
    playback.seek(88)
    held = [each for each in watch(playback, lambda showing: showing.time > 91) if each.interval]
    assert len(held) == pytest.approx(INTERVAL_S / TICK, abs=1)
    assert {(each.time, each.rate) for each in held} == {(89.96, 0)}
    playback.seek(89)
    watch(playback, lambda showing: showing.interval)
    playback.skip_replay()
    assert (playback.showing.interval, playback.time) == (False, pytest.approx(90))


def test_a_step_is_one_frame_either_way_and_pauses():
    playback = Playback(Saved(MATCH))
    playback.seek(3.01)
    playback.step(1)
    assert (playback.time, playback.paused) == (3.04, True)
    playback.step(-2)
    assert playback.time == 2.96


@pytest.mark.parametrize("source", [Saved, Unfolding])
def test_jumps_go_from_score_to_score_and_say_when_there_is_none(source):
    playback = Playback(source(MATCH))
    jumps = [playback.to_last_score, *[playback.to_next_score] * 3, playback.to_last_score]
    landings = [(jump(), playback.time) for jump in jumps]
    assert landings == [(False, 0), (True, 11), (True, 121), (False, 121), (True, 11)]


def test_highlights_have_the_start_the_goals_and_the_end():
    playback = Playback(Saved(MATCH), 1, Direction(replays=False), highlights_only=True)
    assert spans(watch(playback)) == [(0, 29), (117, 138), (172, 180)]
    playback.seek(70)
    assert round(playback.time) == 117


@pytest.mark.parametrize("highlights", [False, True])
def test_a_match_that_was_never_finished_is_not_waited_for(highlights):
    cut_short = Unfolding(MATCH)
    cut_short.extend_to(40)
    playback = Playback(Saved(cut_short.recording), 16, highlights_only=highlights)
    for _ in range(10):
        playback.advance(0.5)
    assert (playback.time, playback.to_next_score()) == (40, False)


@pytest.mark.parametrize(("lead", "unmissable"), [(2, True), (20, False)])
def test_a_late_basket_is_judged_by_the_score_that_a_real_match_began_with(lead, unmissable):
    match, bodies = frames(4)
    match["period"], match["game_clock"], match["home_score"] = 4, 30.0, lead
    basket = {"time": 2.0, "period": 4, "kind": Kind.SCORE, "value": 2}
    real = recorded(match, bodies, [basket], header().model_copy(update={"origin": "table"}))
    (incident,) = COVERAGE["basketball"].incidents(real, 0.0, 4.0)
    assert (incident.worth == UNMISSABLE) == unmissable
