"""Off the ball, in possession: showing for a pass, and running in behind."""

from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.body import turn_toward
from sim_core.recording.frames import NOBODY
from sim_core.running import go
from sim_core.skill import knack
from sim_core.soccer.lanes import ground_pass_odds
from sim_core.soccer.lookups import man_on_ball, on_pitch, rating_of, room_at, tactics_of, team_of
from sim_core.soccer.shape import SWAY, attacking_place, drift_to
from sim_core.soccer.state import Model, State
from sim_core.soccer.worth import threat

OFFER_RADIUS = 6.5  # m
OFFERS_WITHIN = 32.0  # m of the ball
OFFER_S = (1.8, 3.6)  # before he looks for another spot
SPOTS_TRIED = 5
PASS_STARTS_S, PASS_SPEED = 0.2, 13.0  # s and m/s: the pass that he imagines
ROOM_MERIT, MOVING_COSTS = 0.04, 0.025  # a metre, against the chance that the pass arrives
ROOM_ENOUGH = 9.0  # m

RUN_S = 2.8  # how long a run in behind lasts
RUN_RECOVERY_S = 4.0
RUNS_FROM = (1.0, 13.0)  # m short of the offside line
IN_VIEW = (-6.0, 42.0)  # m ahead of the passer
PATIENT_RUNS, DIRECTNESS_ADDS, BREAK_RUNS = 0.4, 1.2, 2.5  # factors on the rate
BREAK_S = 6.0  # after the ball is won
RUN_AHEAD, RUN_MARGIN = 12.0, 6.0  # m that he aims ahead, and inside the lines
RUN_KEEPS_WIDTH = 0.75  # a share, so that the run bends toward goal
RUN_OVERSHOOTS = 2.5  # m past the offside line, if no pass comes
RUN_EFFORT = 0.85  # of his top speed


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
        x, y = on_pitch(
            model, body.x + RUN_AHEAD * attacks, RUN_KEEPS_WIDTH * body.y, RUN_MARGIN * model.scale
        )
        if model.laws.offside and state.possession.receiver == NOBODY:
            x = attacks * min(x * attacks, line + player.misjudges + RUN_OVERSHOOTS)
        go(player.legs, x, y, RUN_EFFORT * body.top_speed)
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
    player.offer_ends = state.time + between(player.luck, *OFFER_S)
    player.misjudges = normal(player.luck, model.tuning.offside_misjudged)
    radius, best = OFFER_RADIUS * model.scale, -1.0
    if length(x - ball.x, y - ball.y) > OFFERS_WITHIN * model.scale:
        player.offer_x, player.offer_y = 0.5 * player.offer_x, 0.5 * player.offer_y
        return
    was_x, was_y = player.offer_x, player.offer_y
    for attempt in range(SPOTS_TRIED):
        dx = between(player.luck, -radius, radius) if attempt else was_x
        dy = between(player.luck, -radius, radius) if attempt else was_y
        seconds = PASS_STARTS_S + length(x + dx - ball.x, y + dy - ball.y) / PASS_SPEED
        odds = ground_pass_odds(model, state, team, (ball.x, ball.y, x + dx, y + dy), seconds)
        merit = odds + ROOM_MERIT * min(room_at(state, team, x + dx, y + dy), ROOM_ENOUGH)
        merit -= MOVING_COSTS * length(dx - was_x, dy - was_y)
        merit += model.tuning.seeks_pocket * odds * threat(model, state, team, x + dx, y + dy)
        if merit > best:
            player.offer_x, player.offer_y, best = dx, dy, merit


@kernel
def _consider_run(model: Model, state: State, who: int, seconds: float) -> None:
    player, body, team = state.players[who], state.bodies[who], team_of(who)
    tactics, attacks = tactics_of(model, state, team), state.teams[team].attacks
    passer = man_on_ball(state)
    recovering = state.time < player.run_ends + RUN_RECOVERY_S
    if passer == NOBODY or passer == who or state.in_hands or recovering:
        return
    short_of_line = (state.teams[team].offside_line - body.x * attacks) / model.scale
    ahead = (body.x - state.bodies[passer].x) * attacks / model.scale
    if RUNS_FROM[0] < short_of_line < RUNS_FROM[1] and IN_VIEW[0] < ahead < IN_VIEW[1]:
        breaking = BREAK_RUNS if state.time - state.possession.since < BREAK_S else 1.0
        keenness = PATIENT_RUNS + DIRECTNESS_ADDS * tactics.directness
        keenness *= knack(rating_of(model, state, who).speed)
        if chance(
            player.luck, model.tuning.run_rate * keenness * breaking * seconds * player.energy
        ):
            player.run_ends = state.time + RUN_S
