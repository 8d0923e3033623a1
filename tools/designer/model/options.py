"""What makes a basketball transition an option: something that the defence did."""

from sim_core.errors import InputError
from strategies.parts import Transition
from strategies.sports import BASKETBALL
from strategies.values import word_for
from tools.designer.model.document import Document

CALLED, OPEN = "called", "open"
DEEDS = ("goes under", "switches", "helps", "denies")


def cue_of(step: Transition) -> str:
    """CALLED, OPEN or one of DEEDS."""
    return word_for(step.when.cue).replace("-", " ") if step.when else CALLED


def set_option(document: Document, index: int, cue: str, role: int) -> None:
    """`role` is the man who is open, or whose defender does it."""
    if document.sport is not BASKETBALL:
        raise InputError("Only basketball's transitions can be options.")
    if not isinstance(document.get("transitions", index), dict):
        raise InputError("That transition is missing, or cannot be read.")
    when = {"open": role} if cue == OPEN else {"defender of": role, "does": cue}
    document.put(("transitions", index, "when"), None if cue == CALLED else when)
