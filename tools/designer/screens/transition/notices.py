"""What the transition editor says: what to do next, and what is wrong."""

import re
from collections.abc import Sequence

from game.overlays.canvas import Rect
from game.overlays.theme import GOLD, Colour
from game.widgets.controls import padded
from game.widgets.layout import Stack
from game.widgets.look import NOTE, WELL
from game.widgets.ui import Ui
from strategies.problems import Finding
from tools.designer.model.scene import Scene
from tools.designer.screens.transition.state import Desk, OnPass, OnPoint, OnShot, Tool
from tools.designer.studio import GRAPH
from tools.designer.widgets.page import Page
from tools.designer.widgets.styles import ERROR_INK
from tools.words import capitalised

_ON_THE_BOARD, _LINE = 2, 22.0  # so many, of so many points
_ABOUT_THE_FILE = re.compile(r"`[^`]*:|`(to|from)`|\[|\b[xy] (within|above)")


def hint_for(scene: Scene, desk: Desk) -> str:
    if desk.tool is Tool.RECORD:
        return "Drag a player along his run while the others move. Hold him still for a wait."
    if desk.tool is Tool.PASS:
        return f"Drag from role {scene.holders[-1]}, or from a place on his run, to a team-mate's."
    match desk.selected:
        case OnPoint(role, _) if scene.runs(role):
            return "Drag a point to move it, click on the run to add one, or drag + to run on."
        case OnPoint(role, _):
            return f"Drag role {role} to give him a run, or with Shift to move where he stands."
        case OnPass():
            return "Slide its start along the passer's run, or drag its head to another receiver."
        case OnShot():
            return "Slide the shot along the shooter's run, or set its time."
    if not any(map(scene.runs, scene.paths)):
        return "Drag a player to where he is to run, or press Record and run him there."
    return "Drag a player or a point. Click on a run to add a point, which can be a stop."


def paint_findings(ui: Ui, board: Rect, findings: Sequence[Finding]) -> None:
    """Along the board's foot, where they move nothing as they come and go."""
    shown = findings[:_ON_THE_BOARD]
    rows = Stack(padded(board._replace(y=board.bottom - 4 - len(shown) * (_LINE + 2)), 52))
    for count, finding in enumerate(shown, 1):
        more = len(findings) - count if count == len(shown) else 0
        text = _sentence(finding) + (f"  (and {more} more)" if more else "")
        row = rows.take(_LINE, 2)
        row = row._replace(width=min(ui.width_of(text, NOTE) + 18, row.width))
        ui.box(row, (*WELL[:3], 225))
        ui.text(padded(row, 8), text, NOTE._replace(colour=_ink(finding)))


def list_findings(page: Page, findings: Sequence[Finding]) -> None:
    if findings:
        page.heading("To look at" if findings[0].warning else "It cannot be played yet")
    for finding in findings:
        mend = "" if _ABOUT_THE_FILE.search(finding.mend) else finding.mend.replace("`", "")
        page.note(f"{_sentence(finding)} {mend}", _ink(finding))


def draw_unreadable(page: Page, findings: Sequence[Finding]) -> None:
    """Only the file can be mended, so here the mends are given as they are."""
    with page.side_panel(page.area.inset(24)) as sheet:
        sheet.heading("This transition cannot be drawn")
        for finding in findings:
            sheet.note(f"{_sentence(finding)} {finding.mend}", ERROR_INK)
    with page.side_panel() as side:
        if side.action("Back to the plays", "Esc"):
            page.studio.tab = GRAPH


def _sentence(finding: Finding) -> str:
    text = finding.message.replace("has no `to`", "has no end").replace("`", "")
    return f"{capitalised(text)}."


def _ink(finding: Finding) -> Colour:
    return GOLD if finding.warning else ERROR_INK
