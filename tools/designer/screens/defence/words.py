"""The defence's choices in a coach's words."""

from sim_core.basketball.defending.areas import Zone
from sim_core.basketball.defending.marking import Direction, Gaze
from sim_core.planning.playbook import Allocation
from strategies.basketball import scheme_words
from strategies.defence_words import AREAS, ON_BALL, Sides
from tools.designer.model.defence_table import Rule

SCHEMES = {scheme: (it.title, it.about) for scheme, it in scheme_words.SCHEMES.items()}
COVERAGES = {coverage: (it.title, it.about) for coverage, it in scheme_words.COVERAGES.items()}
ALLOCATIONS = {
    Allocation.FIXED: ("Fixed", "Our 1 guards their 1, and so on."),
    Allocation.GREEDY: ("Greedy", "The nearest pair first, then the next."),
    Allocation.MINIMAL: ("Minimal", "The least running in all."),
}
ZONES: dict[int, str] = {zone: AREAS.word(zone).capitalize() for zone in Zone} | {
    Zone.HOME: "Backcourt"
}
TARGETS = {ON_BALL: "On the ball", **ZONES}
SIDES = {Sides.SAME: "Ball side", Sides.OPPOSITE: "Far side", Sides.ANY: "Either"}
DIRECTIONS = {
    Direction.BASKET: "To the hoop",
    Direction.BALL: "To the ball",
    Direction.CENTRE: "To the centre",
    Direction.PAINT: "At the lane",
    Direction.THREE_POINT_LINE: "At the arc",
}
GAZES = {
    Gaze.TARGET: "His man",
    Gaze.BALL: "The ball",
    Gaze.BOTH: "Both",
    Gaze.SIDELINE: "Sideline",
    Gaze.END_LINE: "Far end",
}


def situation(rule: Rule) -> str:
    if rule.target == ON_BALL:
        return f"On the ball: {ZONES[rule.ball].lower()}"
    side = "" if rule.side == Sides.ANY else f", {SIDES[rule.side]}"
    return f"Ball {ZONES[rule.ball]}, man {ZONES[rule.target]}{side}".capitalize()
