"""The legs' actions: move, wait and screen."""

from sim_core.actions import AT_ONCE, Action, Deed, Queue, Status, nth, pop, replace
from sim_core.geometry import clamp, length
from sim_core.kernel import kernel
from sim_core.physics.body import Body, accelerated, approach, distance_to, head_for, speed_of
from sim_core.physics.constants import DT

ARRIVED = 0.3  # m
BRUSHED = 0.45  # m: near enough, for a runner who is already going by
GIVES_UP_AFTER_S = 1.6  # late for a waypoint: something is in the way
HEADROOM = 1.2  # over the mean speed needed, for getting up to speed and down again
SLOWEST, CATCH_UP = 0.85, 1.5  # the bounds of a timed run: a share of its speed, and m/s over it
SETTLING_PACE = 2.0  # m/s
SET_BELOW = 1.2  # m/s: a screen counts once the screener has all but stopped
COASTING_S = 0.35
FORECAST_STEP_S = 0.08


@kernel
def go(legs: Queue, x: float, y: float, speed: float) -> None:
    """Drop any other run, for one to (x, y)."""
    move = replace(legs, Deed.MOVE, AT_ONCE)
    move.x, move.y, move.speed = x, y, speed


@kernel
def run_legs(legs: Queue, body: Body, now: float) -> bool:
    """Spend one tick on the queue; each action gets the time that the last one left unused.
    Returns whether none failed."""
    left, sound = DT, True
    body.braced = False
    while legs.count and left > 0.0:
        action = nth(legs, 0)
        if action.deed == Deed.MOVE:
            status, left = tick_move(action, body, now + DT - left, left)
        else:
            status, left = tick_wait(action, body, now + DT - left, left)
        if status == Status.EXECUTING:
            return sound
        sound = sound and status == Status.SUCCESS
        pop(legs)
    if not legs.count:
        head_for(body, body.goal_x, body.goal_y, min(body.pace, SETTLING_PACE), 0.0)
    return sound


@kernel
def tick_move(move: Action, body: Body, now: float, seconds: float) -> tuple[Status, float]:
    """Returns the status and the seconds left unused."""
    distance = distance_to(body, move.x, move.y)
    head_for(body, move.x, move.y, _pace(move, distance, now), move.exit_speed)
    going_by = (move.x - body.x) * body.vx + (move.y - body.y) * body.vy < 0.0
    if distance < ARRIVED or (going_by and distance < BRUSHED):
        return Status.SUCCESS, seconds
    if move.due != AT_ONCE and now > move.due + GIVES_UP_AFTER_S + distance / body.top_speed:
        return Status.FAIL, seconds
    return Status.EXECUTING, 0.0


@kernel
def tick_wait(wait: Action, body: Body, now: float, seconds: float) -> tuple[Status, float]:
    """Returns the status and the seconds left unused."""
    if now + seconds >= wait.due:
        return Status.SUCCESS, min(seconds, now + seconds - wait.due)
    head_for(body, wait.x, wait.y, SETTLING_PACE, 0.0)
    body.braced = wait.deed == Deed.SCREEN and speed_of(body) < SET_BELOW
    return Status.EXECUTING, 0.0


@kernel
def _pace(move: Action, distance: float, now: float) -> float:
    """A timed run speeds up or eases off to arrive when it was drawn to."""
    if move.due == AT_ONCE:
        return move.speed
    needed = HEADROOM * distance / max(move.due - now, DT)
    return clamp(needed, SLOWEST * move.speed, move.speed + CATCH_UP)


@kernel
def whereabouts(legs: Queue, body: Body, now: float, seconds: float) -> tuple[float, float]:
    """Where he will be after `seconds` of following his queue, if nobody is in the way."""
    x, y, vx, vy = body.x, body.y, body.vx, body.vy
    goal_x, goal_y, pace, exit_speed = body.goal_x, body.goal_y, SETTLING_PACE, 0.0
    steps = int(seconds / FORECAST_STEP_S) + 1
    span, place = seconds / steps, 0
    for step in range(steps):
        while place < legs.count:
            action = nth(legs, place)
            goal_x, goal_y, pace, exit_speed = action.x, action.y, SETTLING_PACE, 0.0
            distance = length(goal_x - x, goal_y - y)
            if action.deed == Deed.MOVE and distance > BRUSHED:
                pace = min(_pace(action, distance, now + step * span), body.top_speed)
                exit_speed = action.exit_speed
                break
            if action.deed != Deed.MOVE and action.due > now + step * span:
                break
            place += 1
        want_vx, want_vy = approach(goal_x - x, goal_y - y, vx, vy, pace, exit_speed)
        next_vx, next_vy = accelerated(vx, vy, want_vx, want_vy, body.top_speed, span)
        x, y = x + 0.5 * (vx + next_vx) * span, y + 0.5 * (vy + next_vy) * span
        vx, vy = next_vx, next_vy
    return x, y


@kernel
def pull_up(legs: Queue, body: Body) -> None:
    """Drop any run, and ease to a stop."""
    coast = COASTING_S * (1.0 + speed_of(body) / body.top_speed)
    go(legs, body.x + coast * body.vx, body.y + coast * body.vy, speed_of(body))
