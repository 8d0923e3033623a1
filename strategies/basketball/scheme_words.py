"""How the lab and the designer speak of a defence's schemes and coverages."""

from typing import NamedTuple

from sim_core.basketball.defending.defence_plan import Coverage, Scheme


class Wording(NamedTuple):
    label: str  # in a table, as in "Man, switching"
    phrase: str  # in a sentence, as in "play man to man" and "switch on screens"
    title: str  # on a button
    about: str


SCHEMES = {
    Scheme.MAN: Wording("Man", "man to man", "Man to man", "Each stands where the table says."),
    Scheme.ZONE: Wording(
        "2-3 zone", "a 2-3 zone", "2-3 zone",
        "The two shortest at the top, and the tallest in the middle.",
    ),
    Scheme.PRESS: Wording(
        "Press", "a full-court press", "Press",
        "Man to man over the whole court, with a trap in the backcourt.",
    ),
}  # fmt: skip
COVERAGES = {
    Coverage.OVER: Wording(
        "over screens", "go over", "Over, and drop", "Gives up the pull-up, and the pop."
    ),
    Coverage.UNDER: Wording("under screens", "go under", "Under", "Gives up the three."),
    Coverage.SWITCH: Wording("switching", "switch", "Switch", "Gives up a mismatch."),
    Coverage.HEDGE: Wording("hedging", "hedge", "Hedge", "Gives up the roll."),
}
