"""The transition editor's side panel: the controls that fit the selection."""

from collections.abc import Sequence
from functools import partial

from game.overlays.canvas import LEFT
from game.widgets.controls import button, segments
from game.widgets.look import TITLE
from strategies.problems import Finding
from tools.designer.model.graph.edits import rename_transition
from tools.designer.model.scene import Scene
from tools.designer.screens.transition import ball_panel, notices, run_panel
from tools.designer.screens.transition.state import Desk, OnPass, OnPoint, OnShot, Tool
from tools.designer.studio import GRAPH, Prompt
from tools.designer.widgets.board import view_controls
from tools.designer.widgets.conditions import option_controls
from tools.designer.widgets.dial import SHARE
from tools.designer.widgets.page import Page

_NAME = TITLE._replace(size=20)
_PACES = {1.0: "Full", 0.5: "Half", 0.25: "Quarter"}
_NEIGHBOURS = 3  # of each kind


def draw(page: Page, desk: Desk, scene: Scene, findings: Sequence[Finding]) -> None:
    is_idle = desk.selected is None and desk.tool is Tool.MOVE
    if is_idle and page.action("Back to the plays", "Esc"):
        page.studio.tab = GRAPH
    match desk.selected:
        case OnPoint() as point:
            run_panel.point_controls(page, desk, scene, point)
        case OnPass(number):
            ball_panel.pass_controls(page, desk, scene, number)
        case OnShot():
            ball_panel.shot_controls(page, desk, scene)
        case None if desk.tool is Tool.RECORD:
            _recording(page, desk)
        case None:
            _whole(page, desk, scene)
    notices.list_findings(page, findings)
    view_controls(page)


def _whole(page: Page, desk: Desk, scene: Scene) -> None:
    step, studio = scene.step, page.studio
    page.ui.paragraph(page.panel, step.title, _NAME, 2)
    page.note(f"From {step.origin} to {step.destination}")
    if page.action("Rename", "F2"):
        rename = partial(rename_transition, studio.document, desk.index)
        studio.dialog = Prompt("Name this step", step.title, rename)
    if (risk := page.dial("Risk", step.risk, SHARE)) != step.risk:
        studio.document.put(("transitions", desk.index, "risk"), risk)
    ball_panel.list_plays(page, desk, scene)
    option_controls(page, desk.index)
    _neighbours(page, desk, scene)


def _neighbours(page: Page, desk: Desk, scene: Scene) -> None:
    steps = enumerate(page.studio.document.transitions)
    others = [(index, step) for index, step in steps if step and index != desk.index]
    before = [it for it in others if it[1].destination == scene.step.origin]
    after = [it for it in others if it[1].origin == scene.step.destination]
    for heading, found in (("Before it", before), ("After it", after)):
        if found:
            page.heading(heading)
        for index, step in found[:_NEIGHBOURS]:
            if button(page.ui, page.row(), step.title, f"{heading}: {index}", align=LEFT):
                page.studio.select(transition=index)


def _recording(page: Page, desk: Desk) -> None:
    page.heading("Recording speed")
    desk.pace = segments(page.ui, page.row(), "Recording speed", _PACES, desk.pace)
    page.note(
        "The clock starts when you take hold of a player. His new run ends where you let go,"
        " unless you press Esc first."
    )
    page.note("At a lower speed you have more time to draw. The play still runs at its own.")
