"""The controls of the passes and the shot."""

import math
from functools import partial

from game.chalkboard.spotting import is_hand_off
from game.overlays.canvas import LEFT
from game.widgets.controls import button
from tools.designer.model import passes
from tools.designer.model.scene import Scene
from tools.designer.screens.transition.state import Desk, OnPass, OnShot
from tools.designer.widgets.dial import Scale
from tools.designer.widgets.page import Page

_AFTER_THE_RUNS = 5.0  # s that a time's dial reaches


def list_plays(page: Page, desk: Desk, scene: Scene) -> None:
    page.heading("The ball")
    if not scene.step.passes and scene.step.shot is None:
        page.note(f"Role {scene.origin.ball} keeps it.")
    for number, throw in scene.step.passes_in_order():
        label = f"{throw.time:.1f} s  ·  {throw.passer} to {throw.receiver}"
        if button(page.ui, page.row(), label, f"list: pass {number + 1}", align=LEFT):
            desk.selected = OnPass(number)
    if scene.step.shot is not None:
        label = f"{scene.step.shot:.1f} s  ·  {scene.holders[-1]} shoots"
        if button(page.ui, page.row(), label, "list: shot", align=LEFT):
            desk.selected = OnShot()


def pass_controls(page: Page, desk: Desk, scene: Scene, number: int) -> None:
    throw, flight, attempt = scene.step.passes[number], scene.flight(number), page.studio.attempt
    which = page.studio.document, desk.index, number
    handed = flight and is_hand_off(flight, scene.ground.conventions.hand_off_within)
    page.heading(f"{'Hand-off' if handed else 'Pass'} from {throw.passer} to {throw.receiver}")
    if (time := _time(page, scene, throw.time)) != throw.time:
        attempt(partial(passes.retime_pass, *which, time))
    words = {kind: word for word, kind in reversed(list(scene.sport.pass_kinds.items()))}
    kinds = {kind: words[kind].capitalize() for kind in scene.sport.pass_kinds.values()}
    if (kind := page.choice("Kind", kinds, throw.kind)) != throw.kind:
        attempt(partial(passes.set_kind, *which, words[kind]))
    roles = range(1, scene.sport.roles + 1)
    mates = {role: f"Role {role}" for role in roles if role != throw.passer}
    if (receiver := page.choice("To", mates, throw.receiver)) != throw.receiver:
        attempt(partial(passes.redirect_pass, *which, receiver))
    if flight:
        page.note(f"{abs(flight.end - flight.start):.0f} m. It arrives at {flight.arrival:.1f} s.")
    if page.action("Delete this pass", "Del") and attempt(partial(passes.delete_pass, *which)):
        desk.selected = None


def shot_controls(page: Page, desk: Desk, scene: Scene) -> None:
    studio, shot = page.studio, scene.diagram.shot
    assert scene.step.shot is not None
    page.heading(f"Shot by {scene.holders[-1]}")
    if (time := _time(page, scene, scene.step.shot)) != scene.step.shot:
        studio.attempt(partial(passes.retime_shot, studio.document, desk.index, time))
    distance = f"From {abs(shot.target - shot.start):.1f} m. " if shot else ""
    page.note(f"{distance}It ends the play.")
    if page.action("Delete the shot", "Del"):
        studio.attempt(partial(passes.delete_shot, studio.document, desk.index))


def _time(page: Page, scene: Scene, time: float) -> float:
    """The dial's range follows the runs alone, or it would grow under the pointer."""
    runs = max((path[-1].arrive + path[-1].leg.hold for path in scene.paths.values()), default=0.0)
    longest = math.ceil(runs + _AFTER_THE_RUNS + len(scene.step.passes))
    return page.dial("Time", time, Scale(0.0, longest, 0.05, "{:.2f} s"))
