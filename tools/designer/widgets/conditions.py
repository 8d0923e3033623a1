"""The controls that make a transition an option."""

from functools import partial

from game.widgets.controls import dropdown
from strategies.parts import Transition
from strategies.sports import BASKETBALL
from tools.designer.model.options import CALLED, DEEDS, OPEN, cue_of, set_option
from tools.designer.widgets.page import Page

_CUES = {
    CALLED: "When it is called",
    OPEN: "If a man is open",
    **{deed: f"If a defender {deed}" for deed in DEEDS},
}


def option_controls(page: Page, index: int) -> None:
    """Nothing is drawn in soccer, or for a transition that cannot be read."""
    document = page.studio.document
    step = document.transitions[index]
    if step is None or document.sport is not BASKETBALL:
        return
    page.heading("It is run")
    cue = dropdown(page.ui, page.row(), "It is run", _CUES, cue_of(step))
    role = _likeliest_role(page, step, cue)
    if step.when:
        roles = {number: f"Role {number}" for number in range(1, BASKETBALL.roles + 1)}
        label = "Who" if cue_of(step) == OPEN else "Defender of"
        role = page.choice(label, roles, step.when.role, "option's role")
        page.note("An option is never called. It is taken if this is so on the way to its map.")
    if cue != cue_of(step) or (step.when and role != step.when.role):
        page.studio.attempt(partial(set_option, document, index, cue, role))


def _likeliest_role(page: Page, step: Transition, cue: str) -> int:
    """The man whom the ball goes to is the open one, and otherwise it is read from the ball."""
    drawn = page.studio.document.maps.get(step.destination if cue == OPEN else step.origin)
    return drawn.ball if drawn else 1
