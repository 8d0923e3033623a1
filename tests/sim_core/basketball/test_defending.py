"""What the defence does about a drive, a screen, a post-up and the clock, in each scheme."""

import numpy as np
import pytest

from sim_core.actions import Deed, replace
from sim_core.basketball.attacking.chances import drive_value
from sim_core.basketball.defending.defence import defend
from sim_core.basketball.defending.defence_plan import Coverage, Scheme
from sim_core.basketball.skills.marksmanship import contest_at
from sim_core.recording.events import Foul, Kind
from sim_core.recording.frames import AWAY
from tests.sim_core.basketball.drills import scene, set_game
from tests.sim_core.basketball.games import play_until

HOOP = np.array([12.725, 0.0])
FIVE_OUT = {0: (4.9, 0), 1: (7.3, 5.6), 2: (7.3, -5.6), 3: (13, 7.1), 4: (13, -7.1)}


def guarded(attackers, defenders=None, **plan):
    """Each defender a metre on the hoop's side of the man with his number, unless he is placed."""
    places = dict(attackers)
    for who, spot in attackers.items():
        places[who + 5] = tuple(spot + (HOOP - spot) / np.linalg.norm(HOOP - spot))
    match = scene(places | (defenders or {}))
    for who in range(5):
        match.state.players[who + 5].marking, match.state.players[who + 5].switched_at = who, -9.0
    match.state.teams[AWAY].rematch_at = 99.0
    for name, value in plan.items():
        match.model.coaching[AWAY].defences[0][name] = value
    return match


def posts(match):
    defend(match.model, match.state)
    return np.array([(player.post.x, player.post.y) for player in match.state.players[5:10]])


def from_hoop(spots):
    return np.linalg.norm(spots - HOOP, axis=-1)


@pytest.mark.parametrize(("marker", "helps"), [((6.5, 0.5), True), ((8.4, 0), False)])
def test_help_comes_when_the_dribbler_has_beaten_his_man(marker, helps):
    match = guarded(FIVE_OUT | {0: (7.0, 0)}, {5: marker})
    match.state.players[0].seen_vx = 3.0
    assert (from_hoop(posts(match)[1:]).min() < 2.1) == helps


def test_a_loose_roller_is_tagged():
    match = guarded(FIVE_OUT | {1: (10.5, 1)}, {6: (8.5, 2)})
    assert from_hoop(posts(match)[2:]).min() < 2.1


def test_a_good_shooter_one_pass_away_is_denied():
    def to_lane(three):
        match = guarded(FIVE_OUT)
        match.state.ratings[1].three = three
        return from_hoop(posts(match)[1])

    assert to_lane(0.9) > to_lane(0.2) + 0.7


def screened(coverage):
    match = guarded(FIVE_OUT | {4: (5.9, -0.7)}, coverage=coverage)
    replace(match.state.players[4].legs, Deed.SCREEN, 9.0)
    match.state.players[0].seen_vy = -2.0
    return match, from_hoop(posts(match))


def test_each_coverage_plays_a_ball_screen_its_own_way():
    (_, over), (_, under), (_, hedge) = map(
        screened, (Coverage.OVER, Coverage.UNDER, Coverage.HEDGE)
    )
    assert under[0] < over[0] - 0.8
    assert hedge[4] > over[4] + 1
    for coverage in Coverage:
        players = screened(coverage)[0].state.players
        men = (4, 0) if coverage == Coverage.SWITCH else (0, 4)
        assert (players[5].marking, players[9].marking) == men


def test_a_defender_finds_the_man_whom_the_coach_gave_him():
    match = guarded(FIVE_OUT)
    state = match.state
    state.ratings[6].guards = state.ratings[0].number
    state.teams[AWAY].rematch_at = 0.0
    state.players[5].marking = state.players[6].marking = -1
    posts(match)
    assert state.players[6].marking == 0


@pytest.mark.parametrize("doubles", [True, False])
def test_the_post_is_doubled_if_the_coach_says_so(doubles):
    match = guarded(FIVE_OUT | {0: (12, 3.2)}, doubles_post=doubles)
    assert np.sum(np.linalg.norm(posts(match) - (12, 3.2), axis=1) < 1.2) == 1 + doubles


def test_a_star_is_doubled_by_his_number():
    match = guarded(FIVE_OUT, doubled_count=1)
    match.model.coaching[AWAY].defences[0].doubled[0] = match.state.ratings[0].number
    assert np.sum(np.linalg.norm(posts(match) - FIVE_OUT[0], axis=1) < 1.6) == 2


def test_the_zone_has_two_up_and_three_back_and_slides_to_the_ball():
    spots = posts(guarded(FIVE_OUT, scheme=Scheme.ZONE))
    assert np.sum(spots[:, 0] < 8.5) == 2 and np.sum(spots[:, 0] > 9) == 3
    swung = posts(guarded(FIVE_OUT | {0: FIVE_OUT[1], 1: FIVE_OUT[0]}, scheme=Scheme.ZONE))
    assert swung[:, 1].mean() > spots[:, 1].mean() + 0.5


@pytest.mark.parametrize("scheme", [Scheme.MAN, Scheme.PRESS])
def test_only_the_press_picks_the_ball_up_in_the_backcourt(scheme):
    spots = posts(guarded(FIVE_OUT | {0: (-11, 2), 1: (-9, -2)}, scheme=scheme))
    assert np.sum(spots[:, 0] < -7) == (2 if scheme == Scheme.PRESS else 0)


def test_a_team_that_is_behind_fouls_to_stop_the_clock():
    match = guarded(FIVE_OUT)
    set_game(match, 4, 15.0, lead=2)
    foul = play_until(match, Kind.FOUL, 6)
    assert (foul.detail, foul.team) == (Foul.ON_PURPOSE, AWAY)


@pytest.mark.parametrize("lead", [0, 20])
def test_nobody_fouls_when_it_is_level_or_lost(lead):
    match = guarded(FIVE_OUT)
    set_game(match, 4, 15.0, lead=lead)
    match.extend_to(5.0)
    assert Kind.FOUL not in match.recording.events["kind"]


def test_a_man_hung_on_a_screen_neither_contests_nor_stops_the_drive():
    match = guarded(FIVE_OUT)
    model, state = match.model, match.state

    def looks():
        return contest_at(model, state, 0, *FIVE_OUT[0], 0.0), drive_value(model, state, 0)

    contest, drive = looks()
    state.players[5].hung_until = state.time + 0.8
    assert looks()[0] < 0.5 * contest and looks()[1] > drive
