"""Out of possession: one man presses the ball, and the rest guard their zones."""

import math

from sim_core.actions import nth
from sim_core.geometry import ramp, unit
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, speed_of, turn_toward
from sim_core.recording.frames import NOBODY, Stance
from sim_core.running import go
from sim_core.soccer.lookups import is_playing, nearest, outfield, tactics_of, team_of
from sim_core.soccer.shape import defending_place, drift_to
from sim_core.soccer.state import TEAM_SIZE, Model, State

MARKS_WITHIN = 11.0  # m of his place
KEEPS_HIS_MAN = 2.5  # m nearer that another must be
READS_AHEAD_S = 0.5  # he marks where his man will be by then
DANGER = (34.0, 14.0)  # m from goal
LOOSEST, MARKING_TIGHTENS, PRESSING_TIGHTENS = 0.12, 0.5, 0.2
BACK_LINE_DEPTH = 0.15  # of a slot
RUNS_THROUGH = 3.0  # m/s toward goal
TRACKS_RUNNER = 0.7  # the share of the way that a back drops with him
OUT_OF_PLACE = (3.0, 12.0)  # m upfield of it
BALL_COMING = (10.0, -15.0)  # m past halfway

GOAL_SIDE_START, PRESSER_START = 2.0, 1.5  # m
PATIENT_S, LOSES_PATIENCE = 30.0, 1.5  # without the ball; then m farther up, each second
COUNTER_PRESS_S = 5.0  # after losing it, at full pressing
PRESSING_ADVANCES = 85.0  # m between where the meekest team and the keenest engage
ALWAYS_ENGAGES = 27.0  # m from its goal line: even the meekest team defends its box
STIRS_BEFORE, ALL_IN_AFTER = 28.0, 12.0  # m either side of there
TOUCH_TIGHT, ROOM_FOR_KEEPER = 0.7, 6.0  # m
BEATEN_BY = 1.0  # m
PRESS_EFFORT, KEENNESS_ADDS, CHASING_ADDS = 0.45, 0.33, 0.2  # of his top speed
OUTRUNS_CARRIER = 1.3  # times the carrier's speed
PRESS_ARRIVES, PRESS_CLOSES = 1.2, 1.8  # m/s, and more for each metre to go
JOCKEYS_WITHIN = 2.5  # m
KEEN_TO_JOCKEY = 0.6
JOCKEY_SHUFFLE = 3.0  # m/s up to which he faces the ball


@kernel
def guard(model: Model, state: State, who: int, taken: int) -> int:
    """Out of possession: hold the zone, and lean toward the man in it. `taken` has a bit for each
    opponent who is marked already; returns it with his man's."""
    player, body, team = state.players[who], state.bodies[who], team_of(who)
    tactics, attacks = tactics_of(model, state, team), state.teams[team].attacks
    x, y = defending_place(model, state, who)
    goal_x = -attacks * model.pitch.half_length
    man = _man_in_zone(model, state, who, x, y, taken)
    player.marking, urgency = man, 0.0
    if man != NOBODY:
        mark = state.bodies[man]
        danger = ramp(distance_to(mark, goal_x, 0.0) / model.scale, *DANGER)
        tight = _tightness(tactics.marking, tactics.pressing, model.tuning.tight_near_goal * danger)
        back_x, back_y = unit(goal_x - mark.x, -mark.y)
        to_x = mark.x + READS_AHEAD_S * mark.vx + model.tuning.marks_from * back_x
        to_y = mark.y + READS_AHEAD_S * mark.vy + model.tuning.marks_from * back_y
        # The back line stays level, unless a man is running through it or is near the goal.
        on_the_line = tactics.without_ball[who % TEAM_SIZE].depth < BACK_LINE_DEPTH
        running = to_x * attacks < x * attacks and mark.vx * attacks < -RUNS_THROUGH
        x += (to_x - x) * (max(danger * tight, TRACKS_RUNNER * running) if on_the_line else tight)
        y += (to_y - y) * tight
        urgency = max(danger, 1.0 * running)
    caught_upfield = ramp((body.x - x) * attacks, *OUT_OF_PLACE)
    caught_upfield *= ramp(state.focus_x * attacks, *BALL_COMING)
    drift_to(model, state, who, x, y, max(urgency, caught_upfield))
    return taken if man == NOBODY else taken | 1 << man


@kernel
def _man_in_zone(model: Model, state: State, who: int, x: float, y: float, taken: int) -> int:
    man, least = NOBODY, MARKS_WITHIN * math.sqrt(model.scale)
    for other in outfield(1 - team_of(who)):
        his_already = other == state.players[who].marking
        away = distance_to(state.bodies[other], x, y) - KEEPS_HIS_MAN * his_already
        if away < least and not taken >> other & 1 and is_playing(state, other):
            man, least = other, away
    return man


@kernel
def _tightness(marking: float, pressing: float, extra: float) -> float:
    """The share of the way from his place to his man that he goes."""
    coached = LOOSEST + MARKING_TIGHTENS * marking + PRESSING_TIGHTENS * (pressing - 0.5)
    return min(1.0, coached + extra)


@kernel
def choose_presser(model: Model, state: State, team: int, x: float, y: float) -> int:
    """The nearest, with a head start for whoever is at it already and for being goal-side."""
    goal_side = x - GOAL_SIDE_START * state.teams[team].attacks
    who, before = nearest(state, outfield(team), goal_side, y, NOBODY), state.teams[team].presser
    if before != NOBODY and is_playing(state, before):
        gain = distance_to(state.bodies[before], goal_side, y)
        gain -= distance_to(state.bodies[who], goal_side, y)
        who = before if gain < PRESSER_START else who
    state.teams[team].presser = who
    return who


@kernel
def press(model: Model, state: State, who: int, man: int, x: float, y: float) -> None:
    """Close down the man who has the ball, or will have it, at (x, y), from the goal side. How
    near he goes depends on where it is and on the team's pressing."""
    body, player, team = state.bodies[who], state.players[who], team_of(who)
    attacks, keen = state.teams[team].attacks, _keenness(model, state, team, x)
    stands_off = TOUCH_TIGHT + model.tuning.stands_off * (1.0 - keen) * model.scale
    stands_off += ROOM_FOR_KEEPER * state.in_hands
    back_x, back_y = unit(-attacks * model.pitch.half_length - x, -y)
    x, y = x + stands_off * back_x, y + stands_off * back_y
    away = distance_to(body, x, y)
    beaten = (body.x - x) * attacks > BEATEN_BY
    carried_at = speed_of(state.bodies[man]) if man == state.holder else 0.0
    effort = PRESS_EFFORT + KEENNESS_ADDS * keen + CHASING_ADDS * beaten * keen
    most = max(body.top_speed * effort, keen * OUTRUNS_CARRIER * carried_at)
    go(player.legs, x, y, min(PRESS_ARRIVES + PRESS_CLOSES * away + keen * carried_at, most))
    nth(player.legs, 0).exit_speed = 0.5 * keen * carried_at
    turn_toward(body, state.ball.x, state.ball.y, JOCKEY_SHUFFLE)
    player.marking = man
    jockeying = away < JOCKEYS_WITHIN and keen > KEEN_TO_JOCKEY and not beaten
    player.stance = Stance.MARK if jockeying else Stance.FREE


@kernel
def _keenness(model: Model, state: State, team: int, x: float) -> float:
    """From 0, to stand off a ball at x, to 1, to go and win it."""
    pressing = tactics_of(model, state, team).pressing
    if state.time - state.possession.since < COUNTER_PRESS_S * pressing:
        return 1.0
    engages_at = model.tuning.engages_at + PRESSING_ADVANCES * (pressing - 0.5)
    engages_at = max(engages_at, min(model.tuning.engages_at, ALWAYS_ENGAGES))
    engages_at += LOSES_PATIENCE * max(0.0, state.time - state.possession.spell_began - PATIENT_S)
    upfield = (x * state.teams[team].attacks + model.pitch.half_length) / model.scale
    return ramp(upfield, engages_at + STIRS_BEFORE, engages_at - ALL_IN_AFTER)
