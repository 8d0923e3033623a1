"""Finding the screens in a script from its geometry alone (Otranto 3.2.2)."""

from sim_core.geometry import along_segment, length, ramp
from sim_core.kernel import kernel
from sim_core.planning.plan import SET_UP, Script, Situation, Waypoint
from sim_core.planning.runs import spot_before

SCREEN_RANGE = 1.5  # m between a screener and the run that uses him
CUT_SPEED = 1.5  # m/s; a team-mate who is slower is only shuffling into place
CUT_LENGTH = 1.0  # m; the same for a shorter leg


@kernel
def mark_screens(situation: Situation, script: Script) -> None:
    """Set `screen_for` wherever a player holds still while a team-mate runs close by."""
    for player in range(situation.player_count):
        run = script.runs[player]
        for index in range(run.count):
            post = run.waypoints[index]
            if post.named or post.step == SET_UP or post.until <= post.arrive:
                continue
            closest = SCREEN_RANGE
            for cutter in range(situation.player_count):
                if cutter == player:
                    continue
                gap = _closest_cut(situation, script, cutter, post)
                if gap < closest:
                    closest, post.screen_for = gap, cutter


@kernel
def _closest_cut(situation: Situation, script: Script, cutter: int, post: Waypoint) -> float:
    """How near to `post` the cutter runs while it is held; SCREEN_RANGE at most."""
    run, closest = script.runs[cutter], SCREEN_RANGE
    for index in range(run.count):
        leg = run.waypoints[index]
        if min(leg.arrive, post.until) <= max(leg.depart, post.arrive):
            continue
        x, y = spot_before(situation, run, cutter, index)
        dx, dy = leg.x - x, leg.y - y
        if length(dx, dy) < max(CUT_LENGTH, CUT_SPEED * (leg.arrive - leg.depart)):
            continue
        first = ramp(post.arrive, leg.depart, leg.arrive)
        span = ramp(post.until, leg.depart, leg.arrive) - first
        to_x, to_y = post.x - x - first * dx, post.y - y - first * dy
        _, gap = along_segment(to_x, to_y, span * dx, span * dy)
        closest = min(closest, gap)
    return closest
