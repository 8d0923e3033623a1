"""Reading and extending the runs of a script."""

from sim_core.geometry import TINY, clamp, length, ramp
from sim_core.kernel import kernel
from sim_core.planning.plan import Run, Script, Situation

_BRIEFEST_LEG_S = 0.001  # TINY would be rounded away after a crawl of months


@kernel
def add_waypoint(
    situation: Situation, script: Script, player: int, x: float, y: float, step: int
) -> float:
    """Append (x, y), moved inside the field. Returns the metres to it; it is not timed."""
    run = script.runs[player]
    from_x, from_y = spot_before(situation, run, player, run.count)
    waypoint = run.waypoints[run.count]
    run.count += 1
    waypoint.x = clamp(x, -situation.half_length, situation.half_length)
    waypoint.y = clamp(y, -situation.half_width, situation.half_width)
    waypoint.step, waypoint.screen_for, waypoint.stretch = step, -1, 0.0
    waypoint.named = False
    return length(waypoint.x - from_x, waypoint.y - from_y)


@kernel
def spot_before(situation: Situation, run: Run, player: int, index: int) -> tuple[float, float]:
    """Where the leg to waypoint `index` starts."""
    if index == 0:
        return situation.players[player].x, situation.players[player].y
    return run.waypoints[index - 1].x, run.waypoints[index - 1].y


@kernel
def spot_at(situation: Situation, script: Script, player: int, time: float) -> tuple[float, float]:
    """Where the script has a player at `time`."""
    run = script.runs[player]
    index = 0
    while index < run.count and run.waypoints[index].arrive <= time:
        index += 1
    x, y = spot_before(situation, run, player, index)
    if index == run.count:
        return x, y
    goal = run.waypoints[index]
    share = ramp(time, goal.depart, goal.arrive + TINY)
    return x + share * (goal.x - x), y + share * (goal.y - y)


@kernel
def lateness(run: Run, step: int, drawn_time: float) -> float:
    """Seconds by which stretched legs have put a player behind the drawing of `step`, at the
    point that he was drawn to reach at `drawn_time`."""
    late = 0.0
    for index in range(run.count):
        leg = run.waypoints[index]
        if leg.step == step:
            drawn_arrival = leg.arrive - late - leg.stretch
            drawn_start = min(leg.depart - late, drawn_arrival - _BRIEFEST_LEG_S)
            late += leg.stretch * ramp(drawn_time, drawn_start, drawn_arrival)
    return max(0.0, late)


@kernel
def flight_time(
    situation: Situation, script: Script, passer: int, receiver: int, release: float
) -> float:
    """Seconds for a pass to meet a receiver who runs on while it flies."""
    from_x, from_y = spot_at(situation, script, passer, release)
    flight = 0.0
    for _ in range(3):
        x, y = spot_at(situation, script, receiver, release + flight)
        flight = length(x - from_x, y - from_y) / situation.pass_speed
    return flight
