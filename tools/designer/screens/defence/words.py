"""The defence's choices in a coach's words."""

from sim_core.basketball.defending.areas import Zone
from sim_core.basketball.defending.defence_plan import Coverage, Scheme
from sim_core.basketball.defending.marking import Direction, Gaze
from sim_core.planning.playbook import Allocation
from strategies.defence_words import AREAS, ON_BALL, Sides
from tools.designer.model.defence_table import Rule

SCHEMES = {
    Scheme.MAN: ("Man to man", "Each stands where the table says."),
    Scheme.ZONE: ("2-3 zone", "The two shortest at the top, and the tallest in the middle."),
    Scheme.PRESS: ("Press", "Man to man over the whole court, with a trap in the backcourt."),
}
COVERAGES = {
    Coverage.OVER: ("Over, and drop", "Gives up the pull-up, and the pop."),
    Coverage.UNDER: ("Under", "Gives up the three."),
    Coverage.SWITCH: ("Switch", "Gives up a mismatch."),
    Coverage.HEDGE: ("Hedge", "Gives up the roll."),
}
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
