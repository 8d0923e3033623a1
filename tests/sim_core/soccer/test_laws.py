"""One small scenario for each law."""

import numpy as np
import pytest

from sim_core.physics.ball import launch
from sim_core.physics.constants import TICK_RATE
from sim_core.recording.events import Card, Delivery, Kind, Restart
from sim_core.recording.frames import AWAY, HOME, NOBODY, Move, Stance
from sim_core.recording.moment import moment_at
from sim_core.soccer.discipline import call_foul
from sim_core.soccer.match import Match
from sim_core.soccer.state import PLAYERS, Phase
from sim_core.soccer.stoppages import award
from sim_core.statistics import box_score
from tests.sim_core.basketball.games import of_kind, play_until
from tests.sim_core.soccer.matches import (
    AWAY_KEEPER,
    HOME_KEEPER,
    drawn,
    freeze,
    kick,
    scenario,
    team,
    whole_match,
)

NO_CARDS = {"caution_card": 0, "red_card": 0}
STRIKER, MATE, DEFENDER = 9, 8, 13


def restart_of(match):
    event = play_until(match, Kind.RESTART, 10)
    return Restart(event.detail), event.team


def take(match):
    """Play on to the kick or throw, and return it with everyone's place at that moment."""
    deadline = match.state.time + 150
    while match.state.phase != Phase.LIVE:
        waiting = match.state.stoppage.lined_up_at < 0  # and so a run-up away from the kick
        match.play_to_tick(match.state.tick + (TICK_RATE // 2 if waiting else 1))
        assert match.state.time < deadline
    bodies = match.state.bodies[:PLAYERS]
    event = of_kind(match.recording, Kind.PASS, Kind.SHOT, Kind.CLEARANCE)[-1]
    return event, np.column_stack([bodies["x"], bodies["y"]])


def away_from(event, places):
    return np.hypot(places[:, 0] - event.x, places[:, 1] - event.y)


def foul_at(x, y, others=None, runs_on=(0, 0, 0), **tuning):
    match = scenario({STRIKER: (x, y), DEFENDER: (x + 0.7, y), **(others or {})}, **tuning)
    kick(match, STRIKER, (x + 0.4, y, 0.11), runs_on)
    call_foul(match.model, match.state, DEFENDER, STRIKER, 1.0)
    match.play_to_tick(match.state.tick + 1)
    return match


def test_the_kick_off_is_taken_with_each_team_in_its_own_half():
    event, places = take(Match(team(), team("direct"), 1))
    taker = np.argmin(away_from(event, places))
    others = np.arange(PLAYERS) != taker
    assert (event.value, event.x, event.y) == (Delivery.KICK_OFF, 0, 0)
    assert (places[:11, 0][others[:11]] < 0.6).all() and (places[11:, 0][others[11:]] > -0.6).all()
    assert away_from(event, places)[11:].min() > 9 or away_from(event, places)[:11].min() > 9


def test_halves_have_added_time_a_change_of_ends_and_the_other_team_to_kick_off():
    recording = whole_match()
    starts, ends = of_kind(recording, Kind.PERIOD_START), of_kind(recording, Kind.PERIOD_END)
    opening = [moment_at(recording, start.time + 0.1).match for start in starts]
    assert [(f.home_attacks, round(f.game_clock)) for f in opening] == [(1, 0), (-1, 2700)]
    assert opening[0].possession != opening[1].possession
    for start, end in zip(starts, ends, strict=True):
        added = moment_at(recording, end.time - 0.1).match.added_time
        assert added >= 60 and added % 60 == 0
        assert 0 <= end.time - start.time - 2700 - added < 90


@pytest.mark.parametrize(("y", "z", "goal"), [(3.3, 0.5, True), (4.2, 0.5, False), (0, 3.0, False)])
def test_a_goal_is_between_the_posts_and_under_the_bar(y, z, goal):
    match = scenario({AWAY_KEEPER: (40, 15)})
    kick(match, STRIKER, (51.0, y, z), (20, 0, 0))
    assert restart_of(match) == ((Restart.KICK_OFF if goal else Restart.GOAL_KICK), AWAY)
    assert match.state.teams[HOME].goals == goal


def test_the_post_keeps_a_ball_out():
    match = scenario({AWAY_KEEPER: (30, 15)})
    kick(match, STRIKER, (48.0, 3.72, 1.0), (30, 0, 0))
    play_until(match, Kind.WOODWORK, 1)
    assert match.state.ball.vx < -10 and match.state.teams[HOME].goals == 0


def test_the_net_holds_the_ball():
    match = scenario({AWAY_KEEPER: (30, 15)})
    kick(match, STRIKER, (50.0, 1.0, 1.0), (30, 4, 2))
    play_until(match, Kind.NET, 1)
    match.extend_to(3.0)
    assert 52.5 < match.state.ball.x < 54.5 and abs(match.state.ball.y) < 3.66


def test_an_own_goal_counts_for_the_others():
    match = scenario({AWAY_KEEPER: (40, 15)})
    kick(match, DEFENDER, (51.0, 0, 0.5), (15, 0, 0))
    assert play_until(match, Kind.OWN_GOAL, 1).team == AWAY
    score = of_kind(match.recording, Kind.SCORE)[0]
    assert (score.team, score.player) == (HOME, NOBODY)


@pytest.mark.parametrize(("x", "outcome"), [(51.8, Kind.SCORE), (44.0, Kind.MISS)])
def test_a_parried_shot_that_trickles_in_is_the_shooters_goal(x, outcome):
    match = scenario({AWAY_KEEPER: (40, 15)})
    kick(match, AWAY_KEEPER, (x, 0, 0.11), (2.5, 0, 0))
    match.state.shot.pending, match.state.shot.shooter = True, STRIKER
    assert play_until(match, outcome, 1).player == STRIKER
    assert len(of_kind(match.recording, Kind.OWN_GOAL)) == 0


def test_no_goal_comes_straight_from_an_indirect_restart():
    match = scenario({AWAY_KEEPER: (40, 15)})
    kick(match, STRIKER, (51.0, 0, 0.5), (15, 0, 0))
    match.state.possession.indirect = True
    assert restart_of(match) == (Restart.GOAL_KICK, AWAY)


def test_a_throw_in_is_thrown_by_the_others_from_where_it_left():
    match = scenario()
    kick(match, STRIKER, (20.0, 33.5, 0.11), (0, 9, 0))
    assert restart_of(match) == (Restart.THROW_IN, AWAY)
    event, places = take(match)
    thrower = places[np.argmin(away_from(event, places))]
    assert (event.detail, event.team) == (Move.THROW_IN, AWAY) and event.z > 1.8
    assert thrower[1] > 33.8 and abs(thrower[0] - 20) < 1


def test_a_corner_follows_a_defenders_last_touch():
    match = scenario()
    kick(match, DEFENDER, (52.0, -12.0, 0.11), (9, 0, 0))
    assert restart_of(match) == (Restart.CORNER, HOME)
    event, places = take(match)
    assert event.x > 51.5 and event.y < -33
    assert away_from(event, places)[11:].min() > 9
    assert np.sum((places[:11, 0] > 36) & (np.abs(places[:11, 1]) < 20)) >= 4


def test_opponents_leave_the_box_for_a_goal_kick():
    match = scenario({STRIKER: (47, 3)})
    kick(match, STRIKER, (52.0, 12.0, 0.11), (9, 0, 0))
    assert restart_of(match) == (Restart.GOAL_KICK, AWAY)
    event, places = take(match)
    assert event.x >= 47 and (places[:11, 0] < 36.1).all()


@pytest.mark.parametrize(("x", "offside"), [(31.0, True), (29.5, False)])
def test_offside_is_judged_at_the_pass(x, offside):
    match = scenario({MATE: (15, 10), STRIKER: (x, 10), DEFENDER: (30, -15)})
    kick(match, MATE, (15.5, 10, 0.11), (22, 0, 0))
    match.state.possession.receiver = STRIKER
    match.state.bodies[STRIKER].x = (
        33.0 if not offside else 28.0
    )  # where he goes after is no matter
    match.extend_to(3.0)
    assert len(of_kind(match.recording, Kind.OFFSIDE)) == offside
    if offside:
        assert of_kind(match.recording, Kind.RESTART)[-1].detail == Restart.INDIRECT_FREE_KICK


def test_nobody_is_offside_in_his_own_half_or_from_a_throw_in():
    match = scenario(
        {MATE: (-20, 0), STRIKER: (-1, 0), **{who: (-9, who) for who in range(12, 22)}}
    )
    kick(match, MATE, (-19.5, 0, 0.11), (15, 0, 0))
    assert not match.state.players[STRIKER].offside
    match.state.ball.y = 35.0
    award(match.model, match.state, Restart.THROW_IN, HOME, 10.0, 34.0)
    lurker = MATE if match.state.stoppage.taker == STRIKER else STRIKER
    while match.state.stoppage.lined_up_at < 0:
        match.extend_to(match.state.time + 0.2)
    match.state.bodies[lurker].x = 51.0
    take(match)
    assert match.state.bodies[lurker].x > 47 and not match.state.players[lurker].offside


def test_a_free_kick_near_goal_has_a_wall_at_its_distance():
    match = foul_at(29.0, 4.0, **NO_CARDS)
    event, places = take(match)
    wall = [who for who in range(12, 22) if match.state.players[who].stance == Stance.WALL]
    assert np.hypot(event.x - 29, event.y - 4) < 1.6
    assert len(wall) >= 3 and away_from(event, places)[11:].min() > 8.9


def wall_after(match):
    """The wall's heights and whether each man is still in it, for a second from the kick."""
    players, bodies = match.state.players, match.state.bodies
    wall = [who for who in range(12, 22) if players[who].stance == Stance.WALL]
    heights, held = [], []
    for _ in range(TICK_RATE):
        match.play_to_tick(match.state.tick + 1)
        heights.append(bodies["z"][wall])
        held.append(players["stance"][wall] == Stance.WALL)
    return np.array(heights), np.array(held)


def test_the_wall_jumps_as_one_at_a_shot_and_breaks_up_when_it_has_landed():
    match = foul_at(29.0, 4.0, **NO_CARDS)
    assert take(match)[0].kind == Kind.SHOT
    heights, held = wall_after(match)
    tops = heights.argmax(axis=0) / TICK_RATE
    assert len(tops) >= 3 and heights.max(axis=0).min() > 0.2
    assert 0.25 < tops.min() < tops.max() < 0.5  # the ball takes half a second to get there
    assert held[: TICK_RATE // 3].all() and not held[-1].any()


def test_the_wall_stays_down_for_a_ball_along_the_ground():
    match = foul_at(29.0, 4.0, **NO_CARDS)
    take(match)
    launch(match.state.ball, 0.0, 12.0, 0.0, 0.0)
    heights, held = wall_after(match)
    assert heights.size and not heights.any() and not held.any()


def test_a_foul_in_the_box_is_a_penalty_with_everyone_else_outside():
    match = foul_at(42.0, 8.0, **NO_CARDS)
    event, places = take(match)
    in_box = (places[:, 0] > 36) & (np.abs(places[:, 1]) < 20.16)
    assert (event.kind, event.value) == (Kind.SHOT, Delivery.PENALTY)
    assert np.hypot(event.x - 41.5, event.y) < 0.2
    assert in_box.sum() == 2 and places[AWAY_KEEPER, 0] > 52
    assert np.sort(away_from(event, places))[1] > 8.9


@pytest.mark.parametrize("keeps_it", [True, False])
def test_advantage_is_played_and_brought_back_if_it_does_not_come(keeps_it):
    match = foul_at(15.0, 10.0, {MATE: (17.0, 13.5)}, runs_on=(1, 3, 0), **NO_CARDS)
    assert len(of_kind(match.recording, Kind.ADVANTAGE)) == 1 and match.state.phase == Phase.LIVE
    if not keeps_it:
        match.state.possession.team = AWAY
        assert restart_of(match) == (Restart.FREE_KICK, HOME)
        assert (match.state.stoppage.x, match.state.stoppage.y) == (15, 10)


def test_a_second_yellow_sends_him_off_and_the_team_plays_a_man_short():
    match = foul_at(0.0, 10.0, caution_card=10, red_card=0)
    take(match)
    call_foul(match.model, match.state, DEFENDER, STRIKER, 1.0)
    take(match)
    match.extend_to(match.state.time + 1)
    line = box_score(match.recording).away
    assert list(of_kind(match.recording, Kind.CARD)["detail"]) == [Card.YELLOW, Card.SECOND_YELLOW]
    assert (line.yellow_cards, line.red_cards) == (2, 1)
    assert match.recording.frames().bodies[-1, 16:32]["present"].sum() == 10


def test_denying_a_clear_chance_is_a_red_card():
    match = scenario({STRIKER: (32, 0), DEFENDER: (31.3, 0)}, **NO_CARDS)
    match.state.bodies[STRIKER].vx = 6.0
    call_foul(match.model, match.state, DEFENDER, STRIKER, 1.0)
    assert play_until(match, Kind.CARD, 1).detail == Card.RED


@pytest.mark.parametrize("back_pass", [True, False])
def test_the_keeper_keeps_his_hands_off_a_back_pass(back_pass):
    match = scenario({2: (-35, 8)})
    kick(match, 2, (-35.5, 7.7, 0.11), (-14, -7.4, 0))
    match.state.possession.back_pass, match.state.possession.receiver = back_pass, HOME_KEEPER
    assert play_until(match, Kind.CATCH, 4).player == HOME_KEEPER
    assert match.state.in_hands != back_pass


def test_handling_a_back_pass_to_save_a_goal_is_an_indirect_free_kick():
    match = scenario({2: (-41, 0), HOME_KEEPER: (-51.5, 0)}, keeper_beaten=0, keeper_reaction=0.1)
    kick(match, 2, (-41.5, 0, 0.5), (-20, 4.2, 4))
    match.state.possession.back_pass = True
    freeze(match, 2)
    play_until(match, Kind.BACK_PASS, 2)
    event = of_kind(match.recording, Kind.RESTART)[-1]
    assert (event.detail, event.team, event.x) == (Restart.INDIRECT_FREE_KICK, AWAY, -47)


def test_substitutes_come_on_at_the_halfway_line_in_at_most_three_stoppages():
    recording = whole_match()
    changes = of_kind(recording, Kind.SUBSTITUTION)
    present = recording.frames(recording.frame_count - 1).bodies[0]["present"]
    for side in (HOME, AWAY):
        ours = changes[changes["team"] == side]
        assert len(ours) == 5 and np.sum(np.diff(ours["time"]) > 60) <= 2
    for change in changes:
        body = moment_at(recording, change.time + 0.1).bodies[change.player]
        assert abs(body.x) < 5 and body.y > 33.5
        assert not present[change.to_player]


def test_a_drawn_cup_tie_has_extra_time_and_then_penalties():
    def tie(seed):
        return Match(drawn(), drawn(), seed, minutes=0.5, knockout=True, frames=False).play_out()

    ties = [r for r in map(tie, range(8)) if r.events[-1].period == 5]
    assert len(ties) >= 3
    for recording in ties:
        kicks = of_kind(recording, Kind.SHOOT_OUT_KICK)
        scored = [kicks["value"][kicks["team"] == side].sum() for side in (HOME, AWAY)]
        assert list(of_kind(recording, Kind.PERIOD_START)["period"]) == [1, 2, 3, 4, 5]
        assert scored[HOME] != scored[AWAY] and (np.diff(kicks["team"]) != 0).all()
        assert len(set(kicks["player"][:22])) == len(kicks[:22])
        assert box_score(recording).home.goals == box_score(recording).away.goals


def test_five_a_side_has_five_a_side_on_a_small_pitch_and_no_offside():
    recording = Match(
        team(rules="five"), team("direct", "five"), 1, rules="five", minutes=5
    ).play_out()
    match, bodies = recording.frames()
    assert bodies["present"][0].sum() == 13
    assert np.abs(match["ball_x"][match["live"] == 1]).max() < 21.8
    assert len(of_kind(recording, Kind.SHOT)) > 3 and not len(of_kind(recording, Kind.OFFSIDE))
