"""The start of a realized play: everyone to his place at once, and the ball to its role."""

from sim_core.geometry import TINY
from sim_core.kernel import kernel
from sim_core.planning.ellipse import nearest_inside, to_axes
from sim_core.planning.plan import SET_UP, Fit, Script, Situation, Start
from sim_core.planning.playbook import PassKind, Playbook, Realization, Role
from sim_core.planning.runs import add_waypoint, flight_time

EARLIEST_ENTRY_PASS = 0.3  # s after planning: the holder needs a moment to wind up

# Where a player starts, from his role's centre: x and y in metres, then the same in the
# ellipse's own axes, where 1 is its edge.
Offset = tuple[float, float, float, float]


@kernel
def set_up(book: Playbook, situation: Situation, fit: Fit, script: Script) -> None:
    """Begin `script` afresh, up to and including `script.start`."""
    drawing = book.maps[fit.map]
    script.pass_count, script.shooter, script.shot = 0, -1, 0.0
    farthest = 0.0
    approach = book.realization if situation.start == Start.SET else Realization.INCREMENTAL.value
    for role in range(situation.player_count):
        player = fit.player_of[role]
        script.runs[player].count = 0
        if drawing.roles[role].drawn:
            metres = _go_to_role(approach, drawing.roles[role], situation, script, player)
            farthest = max(farthest, metres)
    travel = farthest / situation.set_up_speed
    for player in range(situation.player_count):
        _arrive_together(script, player, travel)
    script.start = travel
    if situation.holder >= 0 and situation.holder != fit.player_of[drawing.ball]:
        _add_entry_pass(situation, script, fit.player_of[drawing.ball])
    for player in range(situation.player_count):
        run = script.runs[player]
        if run.count > 0:
            run.waypoints[run.count - 1].until = script.start


@kernel
def starting_offset(role: Role, script: Script, player: int) -> Offset:
    """Where the set-up leaves a player, from his role's centre; nowhere if the role is free."""
    if not role.drawn:
        return 0.0, 0.0, 0.0, 0.0
    run = script.runs[player]
    index = 0
    while index + 1 < run.count and run.waypoints[index + 1].step == SET_UP:
        index += 1
    spot = run.waypoints[index]
    along, across = to_axes(role, spot.x, spot.y)
    return spot.x - role.x, spot.y - role.y, along / role.half_width, across / role.half_height


@kernel
def _go_to_role(
    approach: int, role: Role, situation: Situation, script: Script, player: int
) -> float:
    """Add a player's set-up waypoints, with the metres to each in `arrive`; returns the last."""
    x, y = situation.players[player].x, situation.players[player].y
    if approach == Realization.SINGLE:
        x, y = role.x, role.y
    elif approach != Realization.INCREMENTAL and approach != Realization.RELATIVE:
        x, y = nearest_inside(role, x, y)
    run = script.runs[player]
    metres = add_waypoint(situation, script, player, x, y, SET_UP)
    run.waypoints[0].arrive = metres
    if approach == Realization.DOUBLE:
        metres += add_waypoint(situation, script, player, role.x, role.y, SET_UP)
        run.waypoints[1].arrive = metres
    return metres


@kernel
def _arrive_together(script: Script, player: int, travel: float) -> None:
    """Turn the metres of a set-up into times, at the pace that takes `travel` seconds."""
    run, time = script.runs[player], 0.0
    if run.count == 0:
        return
    metres = run.waypoints[run.count - 1].arrive
    for index in range(run.count):
        waypoint = run.waypoints[index]
        waypoint.depart = time
        time = travel * (waypoint.arrive / metres) if metres > TINY else travel
        waypoint.arrive, waypoint.until = time, time


@kernel
def _add_entry_pass(situation: Situation, script: Script, receiver: int) -> None:
    """Thrown on the way, so as to arrive with the players; the start waits for it if need be."""
    passer = situation.holder
    flight = flight_time(situation, script, passer, receiver, script.start)
    release = max(EARLIEST_ENTRY_PASS, script.start - flight)
    entry = script.passes[0]
    entry.time, entry.passer, entry.receiver = release, passer, receiver
    entry.kind, entry.step = PassKind.ANY, SET_UP
    script.pass_count = 1
    arrival = release + flight_time(situation, script, passer, receiver, release)
    script.start = max(script.start, arrival)
