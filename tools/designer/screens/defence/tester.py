"""The defence tester (Otranto 6.2): the court, and what each defender is doing on it."""

import math
from collections.abc import Sequence
from functools import cached_property, partial

from game.overlays.canvas import RIGHT, Rect
from game.overlays.theme import GOLD, MUTED, RAISED
from game.widgets.controls import padded
from game.widgets.layout import columns, split
from game.widgets.look import BODY, CARD, NOTE
from strategies import roster_cells
from strategies.defence_words import ON_BALL, Sides
from tools.designer.model import defence_table as edits
from tools.designer.model.defence_table import Rule, Table
from tools.designer.model.defence_tester import DefenceTester, Guard, Job
from tools.designer.model.squad import parsed
from tools.designer.screens.defence import floor, words
from tools.designer.screens.defence.table import stance_controls
from tools.designer.studio import GRAPH
from tools.designer.widgets.board import TOKEN, Board, board_on
from tools.designer.widgets.dial import SHARE, Scale
from tools.designer.widgets.mouse import Mouse
from tools.designer.widgets.page import ROW, Page
from tools.designer.widgets.styles import WORDS
from tools.designer.widgets.typist import Typist

_CARDS = 284.0  # points wide
_HINT = "Drag the attackers, in blue. Double-click one to give him the ball."
_JOBS = {
    Job.ZONE: "Holds his place in the zone",
    Job.HELP: "Leaves his man, to help or to double",
    Job.DENY: "Denies the pass",
    Job.PRESS: "Presses the ball",
}
_GAP, _FROM_A_LINE = Scale(0.0, 4.0, 0.1, "{:g} m"), Scale(-3.0, 4.0, 0.1, "{:g} m")


class TesterView:
    def __init__(self, typist: Typist) -> None:
        self._typist = typist
        self._attacker: int | None = None  # at most one of these two is selected
        self._defender: int | None = 0
        self._grip: complex | None = None  # from the mouse to the attacker who is being dragged

    @cached_property
    def tester(self) -> DefenceTester:
        return DefenceTester()

    def draw(self, page: Page, head: Rect, table: Table) -> None:
        document = page.studio.document
        court, cards = split(page.area, -_CARDS, 12)
        page.ui.text(head, _HINT, NOTE)
        foot = court._replace(y=court.bottom - ROW, height=ROW)
        court = court._replace(height=court.height - ROW - 8)
        with board_on(page, court) as (board, mouse):
            self._handle(board, mouse, self.tester.guards(document))
            guards = self.tester.guards(document)
            floor.paint_areas(board, self._places(guards))
            floor.paint_players(board, self.tester, guards, (self._attacker, self._defender))
        self._commands(page, foot)
        with page.side_panel(cards) as panel:
            for index, guard in enumerate(guards):
                self._card(panel, index, guard, table.rule_for(guard.case))
            if self._attacker is not None:
                self._opponent(panel, self._attacker)

    def _places(self, guards: Sequence[Guard]) -> list[complex]:
        return [each.place for each in self.tester.attackers] + [guard.place for guard in guards]

    def _handle(self, board: Board, mouse: Mouse, guards: Sequence[Guard]) -> None:
        attackers = self.tester.attackers
        if mouse.at and mouse.pressed:
            places = self._places(guards)
            gaps = [math.dist(board.point(place), mouse.at) for place in places]
            hit = gaps.index(min(gaps))
            self._attacker = self._defender = self._grip = None
            if gaps[hit] < TOKEN + 4 and hit >= len(attackers):
                self._defender = hit - len(attackers)
            elif gaps[hit] < TOKEN + 4:
                self._attacker, self._grip = hit, places[hit] - board.place(mouse.at)
                self.tester.holder = hit if mouse.doubled else self.tester.holder
        elif mouse.at and mouse.held and mouse.has_moved and self._attacker is not None:
            x, y, room = *mouse.at, board.rect.inset(TOKEN)  # he must stay where he can be grabbed
            at = min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)
            self.tester.move(self._attacker, board.place(at) + (self._grip or 0j))

    def _commands(self, page: Page, row: Rect) -> None:
        lens, (again, turn, whole) = page.studio.lens, columns(row, 3, 6)
        if page.action("Pair up again", "R", again):
            self.tester.pair_up_again()
        if page.action("Rotate", "V", turn):
            lens.rotated = not lens.rotated
        if page.action("Half court" if lens.whole else "Whole court", "H", whole):
            lens.whole, lens.zoom, lens.shift = not lens.whole, 1.0, 0j
        if page.pressed("Esc"):
            if self._attacker is None and self._defender is None:
                page.studio.tab = GRAPH
            self._attacker = self._defender = None

    def _card(self, page: Page, index: int, guard: Guard, rule: Rule) -> None:
        ui, rect, is_open = page.ui, page.panel.take(48, 5), index == self._defender
        touch = ui.touch(f"card {index + 1}", rect)
        ui.box(rect, RAISED if touch.hovered or is_open else CARD)
        title, man = split(padded(rect, 10)._replace(y=rect.y + 4, height=22), -52, 4)
        style = WORDS._replace(colour=GOLD if is_open else BODY.colour)
        ui.text(title, f"{guard.number}  {guard.name}", style)
        word = "near" if guard.job == Job.ZONE else "on"
        ui.text(man, f"{word} {self.tester.attackers[guard.man].number}", NOTE, RIGHT)
        doing = _JOBS.get(guard.job) or words.situation(rule)
        line = padded(rect, 10)._replace(y=rect.y + 25, height=18)
        ui.text(line, doing, NOTE._replace(size=14, colour=MUTED))
        if touch.pressed:
            self._attacker, self._defender = None, None if is_open else index
        if is_open and guard.job == Job.TABLE:
            self._rule(page, rule)
        elif is_open:
            page.note("The table has no say while he does that.")

    def _rule(self, page: Page, rule: Rule) -> None:
        studio, document, line = page.studio, page.studio.document, rule.line
        cells = [split(page.row(), 0.3 * page.panel.width, 4) for _ in range(2)]
        for (cell, _), label in zip(cells, ("Stands", "Looks at"), strict=True):
            page.ui.text(cell, label, NOTE)
        stance_controls(page, rule, cells[0][1], cells[1][1])
        from_a_line = rule.direction in edits.FROM_A_LINE
        label, scale = ("Outside that line", _FROM_A_LINE) if from_a_line else ("Gap", _GAP)
        dials = [("distance", label, rule.distance, scale)]
        if rule.target != ON_BALL:
            dials.append(("shade", "Shade to the ball", rule.shade, _GAP))
        for column, label, metres, scale in dials:
            if (new := page.dial(label, metres, scale, column)) != metres:
                studio.attempt(partial(edits.set_metres, document, line, column, new))
        if rule.target != ON_BALL and rule.side == Sides.ANY and page.action("Split by side"):
            studio.attempt(partial(edits.split_sides, document, line))
        page.panel.take(0, 6)

    def _opponent(self, page: Page, index: int) -> None:
        attacker = self.tester.attackers[index]
        page.heading(f"Their player {index + 1}")
        if page.action("Give him the ball", "B", enabled=index != self.tester.holder):
            self.tester.holder = index

        def wear(text: str) -> None:
            if (number := parsed(roster_cells.number, text)) is not None:
                attacker.number = number

        self._typist.line(page, "Shirt", str(attacker.number), wear)
        attacker.three = page.dial("Three-point skill", attacker.three, SHARE)
        page.note("A good shooter is guarded closer, and denied. None of this is saved.")
