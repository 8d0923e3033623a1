"""Options, named screens and mirrored plays."""

import numpy as np
import pytest

from sim_core.actions import Deed, nth, replace
from sim_core.basketball.attacking.conducting import conduct_play
from sim_core.basketball.attacking.options import cued_option, fork_ahead, watch_defenders
from sim_core.basketball.attacking.plays import call_play, start_next_step
from sim_core.basketball.attacking.screening import SCREEN_REACH, aim_screens, waits_for_screen
from sim_core.basketball.match import Match
from sim_core.recording.events import Kind, PlayEnd
from strategies.explain import explain_plays
from strategies.schema import Strategy
from tests.sim_core.basketball.drawings import SPREAD, pick_and_roll, step
from tests.sim_core.basketball.games import drawn, of_kind, place, play_until, scenario

ATTACK = {0: (4.7, 0.8), 1: SPREAD[2], 2: SPREAD[3], 3: SPREAD[4], 4: (8.5, -2.0)}
DEFENCE = {5: (5.7, 0.7), 6: (12.8, 5.9), 7: (12.8, -5.9), 8: (7.7, 4.9), 9: (9.4, -1.6)}
SCREEN = (5.8, -0.6)


def under_way(*options, home=None, **planner):
    """The first step has begun, with each defender on his man. Nothing is compiled."""
    match = scenario(ATTACK | DEFENCE, home=home or drawn(**pick_and_roll(*options, **planner)))
    for man in range(5):
        match.state.players[5 + man].marking = man
    assert call_play(match.model, match.state)
    start_next_step(match.state)
    return match


def option_taken(match, places):
    for who, spot in places.items():
        place(match, who, *spot)
    for _ in range(4):
        watch_defenders(match.model, match.state)
    return cued_option(match.model, match.state, fork_ahead(match.model, match.state))


@pytest.mark.parametrize(
    ("when", "does", "does_not"),
    [
        ({"defender of": 1, "does": "goes under"}, {5: (6.7, -0.9)}, {5: (5.3, -0.1)}),
        ({"defender of": 3, "does": "helps"}, {7: (6.2, -2.4)}, {7: (12.4, -4.8)}),
        ({"defender of": 4, "does": "denies"}, {8: (6.6, 4.6)}, {8: (8.0, 4.6)}),
        ({"open": 4}, {8: (10.5, 2.5), 5: (5.8, -1.8), 4: (8, -3)}, {8: (7.5, 5.0)}),
    ],
    ids=["goes under", "helps", "denies", "open"],
)
def test_an_option_is_taken_only_when_the_defender_gives_it(when, does, does_not):
    for defenders, expected in ((does, True), (does_not, False)):
        match = under_way(when)
        replace(match.state.players[4].legs, Deed.SCREEN, 9.0).other = 0
        at_the_screen = {0: (5.1, -1.3), 4: SCREEN}
        assert (option_taken(match, at_the_screen | defenders) >= 0) == expected


def test_a_switch_is_a_change_of_men():
    match = under_way({"defender of": 1, "does": "switches"})
    assert option_taken(match, {5: (7, 0), 9: (5.6, 0.7)}) < 0
    match.state.players[5].marking, match.state.players[9].marking = 4, 0
    assert option_taken(match, {}) >= 0


def test_of_two_options_that_hold_the_first_is_taken():
    match = under_way({"open": 2}, {"open": 4}, {"open": 1})
    taken = option_taken(match, {8: (11, 0), 5: (11, 1)})
    assert match.model.coaching[0].playbook.transitions[taken].cue_role == 3


def practice(keys, minutes=1):
    return Match(drawn(**keys), None, 1, minutes=minutes).play_out()


def first_steps(recording, calls):
    return [recording.header.home.transitions[call.steps[0]] for call in calls]


def test_an_option_goes_on_at_once_as_a_new_call():
    recording = practice(pick_and_roll({"open": 1}, discipline=1))
    ends = of_kind(recording, Kind.PLAY_END)
    options = ends[ends["detail"] == PlayEnd.OPTION]
    starts = {event.cause: event.time for event in of_kind(recording, Kind.PLAY_START)}
    assert len(options) > 5
    assert set(first_steps(recording, recording.calls[options["cause"] + 1])) == {"Option"}
    assert all(starts[end.cause + 1] == end.time for end in options)


@pytest.mark.parametrize(
    ("when", "end"),
    [({"open": 1}, PlayEnd.OPTION), ({"defender of": 1, "does": "helps"}, PlayEnd.COMPLETED)],
)
@pytest.mark.parametrize("origin", ["Set", "Off the screen"])
def test_a_map_may_have_nothing_but_options(when, end, origin):
    keys = pick_and_roll(discipline=1)
    keys["transitions"] = keys["transitions"][: origin != "Set"]
    keys["transitions"].append(step(origin, "Option", when=when, shot=2.5))
    assert play_until(Match(drawn(**keys), None, 1), Kind.PLAY_END).detail == end


def test_options_are_listed_but_never_called():
    heading = {"format": 1, "sport": "basketball", "name": "Test"}
    plain, forked = (
        explain_plays(Strategy.model_validate(heading | pick_and_roll(*options)))[0]
        for options in ((), ({"defender of": 1, "does": "goes under"},))
    )
    assert forked.plays == plain.plays
    assert list(map(str, forked.options)) == [
        "at Off the screen, if the defender of 1 goes under: Option > Option"
    ]


@pytest.mark.parametrize("discipline", [0.5, 1])
def test_a_screener_steps_into_the_defenders_way_as_far_as_discipline_allows(discipline):
    match = under_way(discipline=discipline)
    legs = match.state.players[4].legs
    conduct_play(match.model, match.state)
    legs.first, legs.count = legs.first + 1, legs.count - 1  # he is at his set-up already
    place(match, 0, 3.7, 0.8)
    place(match, 5, 4.6, 0.7)
    for point in match.state.attack.script.runs[0].waypoints:  # he will cut a metre wider
        point.x -= 1.0
    aim_screens(match.model, match.state)
    moved = np.hypot(nth(legs, 1).x - SCREEN[0], nth(legs, 1).y - SCREEN[1])
    assert nth(legs, 1).deed == Deed.SCREEN
    assert moved == 0 if discipline == 1 else 0.5 < moved <= SCREEN_REACH + 1e-9
    assert not waits_for_screen(match.state)
    match.state.time = nth(legs, 0).due
    assert waits_for_screen(match.state)


def test_named_screens_are_run_into():
    match = Match(drawn(**pick_and_roll()), drawn(), 1, minutes=4, frames=False)
    recording = match.play_out()
    starts = np.sum(of_kind(recording, Kind.PLAY_START)["team"] == 0)
    assert np.sum(of_kind(recording, Kind.SCREEN)["team"] == 0) > 0.4 * starts > 4


@pytest.mark.parametrize("mirror", [False, True])
def test_a_mirrored_play_is_run_on_both_sides(mirror):
    recording = practice(pick_and_roll(mirror=mirror, discipline=1), minutes=4)
    screens = recording.paths[recording.paths["until"] - recording.paths["arrive"] > 1.2]
    screens = screens[screens["step"] == 0]
    share = np.mean(screens["x"] * screens["y"] > 0)
    assert len(screens) > 30
    assert 0.25 < share < 0.75 if mirror else share == 0
