"""Where the outfield players stand: a block that slides with the ball.

Everything here is in the team's own frame (attacking +x, with y as on the field) and on a full
pitch; `place` turns that into the field's. The slopes were read from Bundesliga tracking.
"""

import math

from sim_core.actions import nth
from sim_core.geometry import clamp, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.body import distance_to, speed_of, turn_toward
from sim_core.recording.frames import NOBODY, Stance
from sim_core.running import go
from sim_core.soccer.lookups import (
    is_playing,
    nearest,
    on_pitch,
    outfield,
    rating_of,
    room_at,
    team_of,
)
from sim_core.soccer.state import TEAM_SIZE, Model, Phase, State
from sim_core.soccer.worth import ground_pass_odds

FOLLOWS_BALL = 0.55  # m that a back line moves for each that the ball does
SLIDES_WITH, SLIDES_WITHOUT = 0.27, 0.4  # the same, sideways
SWAY, SWAY_RATE = 1.7, 0.62  # m and rad/s: nobody stands still
OFFER_RADIUS = 6.5  # m
OFFERS_WITHIN = 32.0  # m of the ball
RUN_S, RUN_RATE = 2.8, 0.075  # how long a run in behind lasts, and how many start a second
MARKS_WITHIN = 11.0  # m of his place
JOG, RUN = 3.6, 5.2  # m/s


@kernel
def _own_frame(model: Model, state: State, team: int, x: float, y: float) -> tuple[float, float]:
    return x * state.teams[team].attacks / model.scale, y * 34.0 / model.pitch.half_width


@kernel
def _field_frame(model: Model, state: State, team: int, x: float, y: float) -> tuple[float, float]:
    return x * state.teams[team].attacks * model.scale, y * model.pitch.half_width / 34.0


@kernel
def attacking_place(model: Model, state: State, who: int) -> tuple[float, float]:
    team = team_of(who)
    tactics, attacks = model.coaching[team].tactics, state.teams[team].attacks
    slot = tactics.with_ball[who % TEAM_SIZE]
    ball_x, ball_y = _own_frame(model, state, team, state.focus_x, state.focus_y)
    back = clamp(-13.0 + FOLLOWS_BALL * ball_x + 14.0 * (tactics.line_height - 0.5), -40.0, 8.0)
    front = clamp(21.0 + 0.62 * ball_x, back + 24.0, 46.0)
    if model.laws.offside and state.phase == Phase.LIVE:
        front = max(min(front + 4.0, state.teams[team].offside_line / model.scale), back + 18.0)
    # As the ball nears the end line, the forwards leave the wings for the box.
    boxing_in = ramp(ball_x, 18.0, 36.0) * ramp(slot.depth, 0.3, 0.8)
    own_flank = ramp(slot.side * attacks * ball_y, 4.0, 14.0)
    half_width = (17.5 + 15.0 * tactics.width) * (1.0 - 0.68 * boxing_in * (1.0 - own_flank))
    x = back + (slot.depth + 0.5 * boxing_in * (1.0 - slot.depth)) * (front - back)
    y = slot.side * attacks * half_width + SLIDES_WITH * ball_y * (1.0 - 0.7 * boxing_in)
    return _field_frame(model, state, team, x, clamp(y, -31.5, 31.5))


@kernel
def defending_place(model: Model, state: State, who: int) -> tuple[float, float]:
    team = team_of(who)
    tactics = model.coaching[team].tactics
    slot = tactics.without_ball[who % TEAM_SIZE]
    ball_x, ball_y = _own_frame(model, state, team, state.focus_x, state.focus_y)
    back = (
        -19.0
        + FOLLOWS_BALL * ball_x
        + 22.0 * (tactics.line_height - 0.5) * ramp(ball_x, -45.0, -5.0)
    )
    back = clamp(min(back, ball_x - 5.0 + 2.5 * ramp(ball_x, -20.0, -32.0)), -46.5, -1.0)
    deep = ramp(ball_x, -10.0, -42.0)
    depth = (35.0 - 12.0 * tactics.compactness) * (1.0 - 0.2 * deep)
    half_width = (22.0 - 7.0 * tactics.compactness) * (1.0 - 0.33 * deep)
    x = back + depth * slot.depth * (1.0 - 0.45 * deep * (1.0 - slot.depth))
    slide = SLIDES_WITHOUT * ball_y * (1.0 - 0.55 * deep * (1.0 - slot.depth))
    y = slot.side * state.teams[team].attacks * half_width + slide
    return _field_frame(model, state, team, x, clamp(y, -31.0, 31.0))


@kernel
def support(model: Model, state: State, who: int, seconds: float) -> None:
    """In possession: hold the shape, show for the ball, and time runs against the line."""
    player, body, team = state.players[who], state.bodies[who], team_of(who)
    attacks, line = state.teams[team].attacks, state.teams[team].offside_line
    x, y = attacking_place(model, state, who)
    player.marking = NOBODY
    if state.time > player.offer_ends:
        _find_space(model, state, who, x, y)
    _consider_run(model, state, who, seconds)
    if state.time < player.run_ends:
        x, y = on_pitch(model, body.x + 12.0 * attacks, 0.75 * body.y, 6.0 * model.scale)
        if model.laws.offside and state.possession.receiver == NOBODY:
            x = attacks * min(x * attacks, line + player.misjudges + 2.5)
        go(player.legs, x, y, 0.85 * body.top_speed)
        turn_toward(body, x, y, 1.0)
        return
    x, y = x + player.offer_x, y + player.offer_y
    if model.laws.offside:
        x = attacks * min(x * attacks, line + player.misjudges - SWAY)
    drift_to(model, state, who, x, y, 0.0)


@kernel
def _find_space(model: Model, state: State, who: int, x: float, y: float) -> None:
    """Near his place, where he is free and the ball could reach him."""
    player, ball, team = state.players[who], state.ball, team_of(who)
    player.offer_ends = state.time + between(player.luck, 1.8, 3.6)
    player.misjudges = normal(player.luck, model.tuning.offside_misjudged)
    radius, best = OFFER_RADIUS * model.scale, -1.0
    if length(x - ball.x, y - ball.y) > OFFERS_WITHIN * model.scale:
        player.offer_x, player.offer_y = 0.5 * player.offer_x, 0.5 * player.offer_y
        return
    was_x, was_y = player.offer_x, player.offer_y
    for attempt in range(5):
        dx = between(player.luck, -radius, radius) if attempt else was_x
        dy = between(player.luck, -radius, radius) if attempt else was_y
        seconds = 0.2 + length(x + dx - ball.x, y + dy - ball.y) / 13.0
        odds = ground_pass_odds(model, state, team, (ball.x, ball.y, x + dx, y + dy), seconds)
        merit = odds + 0.04 * min(room_at(state, team, x + dx, y + dy), 9.0)
        merit -= 0.025 * length(dx - was_x, dy - was_y)
        if merit > best:
            player.offer_x, player.offer_y, best = dx, dy, merit


@kernel
def _consider_run(model: Model, state: State, who: int, seconds: float) -> None:
    player, body, team, holder = state.players[who], state.bodies[who], team_of(who), state.holder
    tactics, attacks = model.coaching[team].tactics, state.teams[team].attacks
    passer = state.possession.receiver if holder == NOBODY else holder
    if passer == NOBODY or passer == who or state.in_hands or state.time < player.run_ends + 4.0:
        return
    short_of_line = (state.teams[team].offside_line - body.x * attacks) / model.scale
    ahead = (body.x - state.bodies[passer].x) * attacks / model.scale
    if 1.0 < short_of_line < 13.0 and -6.0 < ahead < 42.0:
        breaking = 2.5 if state.time - state.possession.since < 6.0 else 1.0
        keenness = (0.4 + 1.2 * tactics.directness) * (0.5 + rating_of(model, state, who).speed)
        if chance(player.luck, RUN_RATE * keenness * breaking * seconds * player.energy):
            player.run_ends = state.time + RUN_S


@kernel
def guard(model: Model, state: State, who: int, taken: int) -> int:
    """Out of possession: hold the zone, and lean toward the man in it. `taken` has a bit for each
    opponent who is marked already; returns it with his man's."""
    player, body, team = state.players[who], state.bodies[who], team_of(who)
    tactics, attacks = model.coaching[team].tactics, state.teams[team].attacks
    x, y = defending_place(model, state, who)
    goal_x = -attacks * model.pitch.half_length
    man, least = NOBODY, MARKS_WITHIN * math.sqrt(model.scale)
    for other in outfield(1 - team):
        away = distance_to(state.bodies[other], x, y) - 2.5 * (other == player.marking)
        if away < least and not taken >> other & 1 and is_playing(state, other):
            man, least = other, away
    player.marking, urgency = man, 0.0
    if man != NOBODY:
        mark = state.bodies[man]
        danger = ramp(distance_to(mark, goal_x, 0.0) / model.scale, 34.0, 14.0)
        tight = min(
            1.0, 0.12 + 0.5 * tactics.marking + 0.2 * (tactics.pressing - 0.5) + 0.55 * danger
        )
        back_x, back_y = unit(goal_x - mark.x, -mark.y)
        to_x, to_y = mark.x + 0.5 * mark.vx + 1.3 * back_x, mark.y + 0.5 * mark.vy + 1.3 * back_y
        # The back line stays level, unless a man is running through it or is near the goal.
        on_the_line = tactics.without_ball[who % TEAM_SIZE].depth < 0.15
        running = to_x * attacks < x * attacks and mark.vx * attacks < -3.0
        x += (to_x - x) * (max(danger * tight, 0.7 * running) if on_the_line else tight)
        y += (to_y - y) * tight
        urgency = max(danger, 1.0 * running)
    caught_upfield = ramp((body.x - x) * attacks, 3.0, 12.0) * ramp(
        state.focus_x * attacks, 10.0, -15.0
    )
    drift_to(model, state, who, x, y, max(urgency, caught_upfield))
    return taken if man == NOBODY else taken | 1 << man


@kernel
def drift_to(model: Model, state: State, who: int, x: float, y: float, urgency: float) -> None:
    """At a walk if he is nearly there and at a jog if not; at `urgency` 1, as fast as it takes."""
    body, player = state.bodies[who], state.players[who]
    angle = (SWAY_RATE + 0.02 * (who % 7)) * state.time * (1.0 if who % 2 else -1.0) + 2.4 * who
    sway = SWAY * (1.0 - 0.65 * urgency) * model.scale
    x, y = on_pitch(model, x + sway * math.cos(angle), y + sway * math.sin(angle), 0.7)
    away = distance_to(body, x, y)
    most = JOG + (RUN - JOG) * ramp(away, 8.0, 20.0)
    most += urgency * (0.9 * body.top_speed - most)
    go(player.legs, x, y, min(0.75 + away * (0.42 + 0.6 * urgency), most))
    turn_toward(body, state.ball.x, state.ball.y, 1.6)
    player.stance = Stance.FREE


@kernel
def choose_presser(model: Model, state: State, team: int, x: float, y: float) -> int:
    """The nearest, with a head start for whoever is at it already and for being goal-side."""
    goal_side = x - 2.0 * state.teams[team].attacks
    who, before = nearest(state, outfield(team), goal_side, y, NOBODY), state.teams[team].presser
    if before != NOBODY and is_playing(state, before):
        gain = distance_to(state.bodies[before], goal_side, y) - distance_to(
            state.bodies[who], goal_side, y
        )
        who = before if gain < 1.5 else who
    state.teams[team].presser = who
    return who


@kernel
def press(model: Model, state: State, who: int, man: int, x: float, y: float) -> None:
    """Close down the man who has the ball, or will have it, at (x, y), from the goal side. How
    near he goes depends on where it is and on the team's pressing."""
    body, player, team = state.bodies[who], state.players[who], team_of(who)
    attacks, pressing = state.teams[team].attacks, model.coaching[team].tactics.pressing
    engages_at = model.tuning.engages_at + 85.0 * (pressing - 0.5)
    just_lost = state.time - state.possession.since < 5.0 * pressing
    keen = (
        1.0 if just_lost else ramp(x * attacks / model.scale, engages_at + 28.0, engages_at - 12.0)
    )
    stands_off = 0.7 + model.tuning.stands_off * (1.0 - keen) * model.scale + 6.0 * state.in_hands
    back_x, back_y = unit(-attacks * model.pitch.half_length - x, -y)
    x, y = x + stands_off * back_x, y + stands_off * back_y
    away = distance_to(body, x, y)
    beaten = (body.x - x) * attacks > 1.0
    carried_at = speed_of(state.bodies[man]) if man == state.holder else 0.0
    most = max(body.top_speed * (0.45 + 0.33 * keen + 0.2 * beaten * keen), keen * 1.3 * carried_at)
    go(player.legs, x, y, min(1.2 + 1.8 * away + keen * carried_at, most))
    nth(player.legs, 0).exit_speed = 0.5 * keen * carried_at
    turn_toward(body, state.ball.x, state.ball.y, 3.0)
    player.marking = man
    player.stance = Stance.MARK if away < 2.5 and keen > 0.6 and not beaten else Stance.FREE
