"""From the collective plan to the individual one: a realized run becomes actions for the legs."""

from sim_core.actions import QUEUE_LENGTH, Deed, Queue, push
from sim_core.geometry import length, unit
from sim_core.kernel import kernel
from sim_core.physics.body import Body
from sim_core.physics.constants import DT
from sim_core.planning.plan import SET_UP, Run

NO_PAUSE_S = 0.08  # a shorter stop at a waypoint is no stop
SLOWEST_RUN = 0.8  # m/s
ACTIONS_A_WAYPOINT = 3
UNNAMED = -1  # as a hold's `variant`; a named screen has the number of its waypoint there


@kernel
def feed_route(
    legs: Queue, body: Body, run: Run, index: int, origin: float, flip: tuple[float, float]
) -> int:
    """Queue the waypoints from `index` on, as far as there is room, and return the next one.

    `origin` is the match time of the script's zero, and `flip` the signs that turn the
    strategy's x and y into the field's.
    """
    while index < run.count and legs.count + ACTIONS_A_WAYPOINT <= QUEUE_LENGTH:
        point = run.waypoints[index]
        from_x, from_y, free_at = flip[0] * body.x, flip[1] * body.y, 0.0
        if index > 0:
            before = run.waypoints[index - 1]
            from_x, from_y, free_at = before.x, before.y, before.until
        if point.depart > free_at + NO_PAUSE_S:
            wait = push(legs, Deed.WAIT, origin + point.depart)
            if index > 0 and run.waypoints[index - 1].named:  # he stays set until he leaves
                wait.deed, wait.other = Deed.SCREEN, run.waypoints[index - 1].screen_for
                wait.variant = index - 1
            wait.x, wait.y = flip[0] * from_x, flip[1] * from_y
        move = push(legs, Deed.MOVE, origin + max(point.arrive, DT))
        move.x, move.y, move.other = flip[0] * point.x, flip[1] * point.y, point.step
        distance = length(point.x - from_x, point.y - from_y)
        move.speed = max(distance / max(point.arrive - point.depart, DT), SLOWEST_RUN)
        move.exit_speed = _exit_speed(run, index, from_x, from_y, move.speed)
        if point.until > point.arrive + NO_PAUSE_S:
            deed = Deed.SCREEN.value if point.screen_for >= 0 else Deed.WAIT.value
            hold = push(legs, deed, origin + point.until)
            hold.x, hold.y, hold.other = move.x, move.y, point.screen_for
            hold.variant = index if point.named else UNNAMED
        index += 1
    return index


@kernel
def _exit_speed(run: Run, index: int, from_x: float, from_y: float, speed: float) -> float:
    """He runs through a waypoint as fast as the turn there allows, unless he is to stop."""
    if index + 1 == run.count:
        return 0.0
    point, after = run.waypoints[index], run.waypoints[index + 1]
    onward = length(after.x - point.x, after.y - point.y)
    if after.depart > point.arrive + NO_PAUSE_S or point.step == SET_UP:
        return 0.0
    in_x, in_y = unit(point.x - from_x, point.y - from_y)
    out_x, out_y = unit(after.x - point.x, after.y - point.y)
    straightness = 0.5 * (1.0 + in_x * out_x + in_y * out_y)
    return min(speed, 2.0 * onward, onward / max(after.arrive - after.depart, DT)) * straightness**2
