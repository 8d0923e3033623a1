"""What the notation finds in the geometry, with no word from the coach (Otranto 6.1.3)."""

from collections.abc import Mapping

import numpy as np

from game.chalkboard.diagram import Leg, Pass, Route
from sim_core.planning.plan import SET_UP
from sim_core.planning.playbook import PassKind
from sim_core.planning.screens import CUT_LENGTH, CUT_SPEED, SCREEN_RANGE


def with_screens(routes: Mapping[int, Route]) -> dict[int, Route]:
    """A hold that names nobody is a screen too, if a team-mate cuts past it."""

    def marked(role: int, leg: Leg) -> Leg:
        if leg.screen_for is not None or leg.step == SET_UP or leg.until <= leg.arrive:
            return leg
        gaps = {mate: _closest_cut(route, leg) for mate, route in routes.items() if mate != role}
        cutters = [mate for mate, gap in gaps.items() if gap < SCREEN_RANGE]
        return leg._replace(screen_for=min(cutters, key=gaps.__getitem__, default=None))

    return {
        role: Route(route.start, tuple(marked(role, leg) for leg in route.legs))
        for role, route in routes.items()
    }


def is_hand_off(throw: Pass, within: float) -> bool:
    """If the coach says so, or leaves the kind open and the ball goes less than `within` metres."""
    short = throw.kind == PassKind.ANY and abs(throw.end - throw.start) < within
    return short or throw.kind == PassKind.HAND_OFF


def _closest_cut(route: Route, post: Leg) -> float:
    closest = SCREEN_RANGE
    for index, leg in enumerate(route.legs):
        start, stop = max(leg.depart, post.arrive), min(leg.arrive, post.until)
        cut = max(CUT_LENGTH, CUT_SPEED * (leg.arrive - leg.depart))
        if start < stop and abs(leg.to - route.before(index)) >= cut:
            closest = min(closest, np.abs(route.at(np.linspace(start, stop, 32)) - post.to).min())
    return closest
