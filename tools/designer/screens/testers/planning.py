"""The planning tester: the plays from the scene, how likely each is, and one of them realized."""

from collections import Counter

from game.chalkboard.diagram import Diagram, Route
from game.chalkboard.notation import Stroke, strokes_of
from game.overlays.canvas import RIGHT, Rect
from game.overlays.theme import GOLD, RAISED, WHITE, Weight
from game.widgets.controls import dropdown, padded
from game.widgets.layout import Stack, split
from game.widgets.look import BODY, CARD, NOTE
from game.widgets.ui import LINE_HEIGHT
from sim_core.planning.plan import SET_UP
from sim_core.planning.playbook import Realization
from strategies.values import word_for
from tools.designer.model.drawing import ground_for
from tools.designer.model.rehearsing import Matched, Method, Odds, Plays, Steps
from tools.designer.screens.testers.bench import ALLOCATIONS, METRICS, Bench
from tools.designer.screens.testers.matching import name_of
from tools.designer.widgets import scrubber
from tools.designer.widgets.board import Board, board_on
from tools.designer.widgets.dial import SHARE
from tools.designer.widgets.page import Page

_MOST_SHOWN = 40
_COLUMN = 264.0  # points
_SET_UP_INK = (255, 255, 255, 130)
_APPROACHES = {
    Realization.DOUBLE: "Each goes to his area, and then to its centre.",
    Realization.SINGLE: "Each goes straight to the centre of his area.",
    Realization.INCREMENTAL: "They start at once, and close on the drawing as they go.",
    Realization.RELATIVE: "They start at once, and run the drawing from where they stand.",
    Realization.MATCHED_INCREMENTAL: "Each goes to his area, and then closes on the drawing.",
    Realization.MATCHED_RELATIVE: "Each goes to his area, and keeps that spot in every map.",
}
_REALIZATIONS = {each: word_for(each).replace("-", " ").capitalize() for each in Realization}
_TITLE = NOTE._replace(size=14, colour=WHITE)
_OTHER_STEPS = 0.3  # the opacity of what is not under way


class Planning:
    def __init__(self, bench: Bench) -> None:
        self.scrubber, self._bench = scrubber.Scrubber(), bench
        self.shown = Odds((), 0.0)
        self.diagram = Diagram({})
        self._plays, self._strokes = Plays((), True), list[Stroke]()
        self._drawn: Counter[Steps] = Counter()
        self._listed_for: tuple[object, ...] = ()
        self._realized_for: object = None
        self._lines: dict[tuple[Steps, float], list[str]] = {}

    def draw_field(self, page: Page) -> None:
        column, area = split(page.area, _COLUMN, 0)
        with page.side_panel(column.inset(12)) as panel:
            self._draw_plays(panel)
        bench, area = self._bench, area._replace(height=area.height - scrubber.HEIGHT)
        with board_on(page, area) as (board, mouse):
            if mouse.pressed and self.scrubber.time > 0:  # they are moved from where they start
                self.scrubber.go_to(0.0)
            else:
                bench.follow(board, mouse)
            self._catch_up(page)
            time = self.scrubber.time
            step = sum(start <= time for start in self.diagram.step_starts) - 2
            self._paint_set_up(board)
            board.strokes((s for s in self._strokes if time and s.step != step), _OTHER_STEPS)
            board.strokes(s for s in self._strokes if not time or s.step == step)
            bench.paint_opponents(board)
            scrubber.paint_moment(board, self.diagram, time, key="player")
        self.scrubber.draw(page, area._replace(y=area.bottom, height=scrubber.HEIGHT), self.diagram)

    def draw_panel(self, page: Page) -> None:
        bench = self._bench
        page.heading("Planner, for this test")
        allocation = page.choice("Allocation", ALLOCATIONS, bench.method.allocation)
        bench.method = Method(allocation, page.choice("Matching", METRICS, bench.method.metric))
        bench.experience = page.dial("Experience", bench.experience, SHARE)
        page.heading("Realization")
        row = page.row()
        bench.realization = dropdown(page.ui, row, "Realization", _REALIZATIONS, bench.realization)
        page.note(_APPROACHES[bench.realization])

    def _paint_set_up(self, board: Board) -> None:
        """The ways to the play's start, which the notation leaves out."""
        for route in self.diagram.routes.values():
            stops = [leg.to for leg in route.legs if leg.step == SET_UP]
            board.line((route.start, *stops), _SET_UP_INK, 1.4)

    def _draw_plays(self, page: Page) -> None:
        bench, matched = self._bench, self._catch_up(page)
        page.heading("Plays from")
        name = name_of(matched) if matched else "No map"
        page.ui.paragraph(page.panel, name, BODY._replace(weight=Weight.BOLD))
        page.panel.take(0, 8)
        if verdict := bench.verdict(matched):
            page.note(verdict, GOLD)
        if matched and self._plays.odds:
            self._list(page, matched)
        elif matched:
            page.note("It has only options: the team sets up here, and reads the defence.")

    def _list(self, page: Page, matched: Matched) -> None:
        if page.action("Draw a play at random", "D", lit=True):
            self.shown = self._bench.rehearsals.draw(matched.map, self._bench.experience)
            self._drawn[self.shown.steps] += 1
            self._show(page)
        listed, count = self._plays.odds[:_MOST_SHOWN], len(self._plays.odds)
        is_listed = any(odds.steps == self.shown.steps for odds in listed)
        for number, odds in enumerate(listed if is_listed else (self.shown, *listed), 1):
            if self._row(page, f"play {number}", odds):
                self.shown = odds
                self._show(page)
        if not self._plays.exact:
            page.note("There are too many plays to list. These are a sample.")
        elif count > len(listed):
            rest = sum(odds.probability for odds in self._plays.odds[len(listed) :])
            page.note(f"And {count - len(listed)} more, with {rest:.1%} between them.")

    def _show(self, page: Page) -> None:
        self._catch_up(page)
        self.scrubber.go_to(0.0)

    def _row(self, page: Page, key: str, odds: Odds) -> bool:
        ui, width = page.ui, page.panel.width - 72
        if (odds.steps, width) not in self._lines:  # wrapping is slow
            title = self._bench.rehearsals.title_of(odds.steps)
            self._lines[odds.steps, width] = ui.wrap(title, _TITLE, width)
        lines, drawn = self._lines[odds.steps, width], self._drawn[odds.steps]
        height = _TITLE.size * LINE_HEIGHT
        row = page.panel.take(max(len(lines), 2) * height + 10, 4)
        touch = ui.touch(key, row)
        ui.box(row, RAISED if touch.hovered else CARD)
        ui.box(Rect(row.x, row.bottom - 3, row.width * odds.probability, 3), GOLD, 1)
        words, figures = split(padded(row, 8), width, 0)
        stack = Stack(words._replace(y=row.middle[1] - len(lines) * height / 2 - 1))
        for line in lines:
            ui.text(stack.take(height, 0), line, _TITLE)
        share = BODY._replace(size=15, weight=Weight.BOLD)
        ui.text(figures._replace(height=26), f"{odds.probability:.1%}", share, RIGHT)
        if drawn:
            cell = figures._replace(y=row.y + 22, height=16)
            ui.text(cell, f"drawn {drawn}", NOTE._replace(size=12), RIGHT)
        if odds.steps == self.shown.steps:
            ui.outline(row, GOLD, 1.5)
        return touch.pressed

    def _catch_up(self, page: Page) -> Matched | None:
        """List and realize again, if anything that they depend on has changed."""
        bench = self._bench
        matched = bench.matched()
        listed_for = (matched and matched.map, bench.phase, bench.experience)
        if listed_for != self._listed_for:
            self._relist(matched, keeps_play=listed_for[:2] == self._listed_for[:2])
            self._listed_for = listed_for
        realized_for = (
            bench.scene,
            bench.method,
            bench.realization,
            listed_for[0],
            self.shown.steps,
        )
        if realized_for != self._realized_for:
            self._realized_for, self.diagram = realized_for, self._realized(matched)
            conventions = ground_for(page.studio.document.sport).conventions
            self._strokes = strokes_of(self.diagram, conventions)
        return matched

    def _relist(self, matched: Matched | None, keeps_play: bool) -> None:
        rehearsals, experience = self._bench.rehearsals, self._bench.experience
        self._plays = rehearsals.plays(matched.map, experience) if matched else Plays((), True)
        self._drawn.clear()
        same = (odds for odds in self._plays.odds if keeps_play and odds.steps == self.shown.steps)
        self.shown = next(same, None) or next(iter(self._plays.odds), Odds((), 0.0))

    def _realized(self, matched: Matched | None) -> Diagram:
        bench = self._bench
        if matched is None:
            routes = dict(enumerate(map(Route, bench.scene.players)))
            return Diagram(routes, holder=bench.scene.holder)
        return bench.rehearsals.realized(matched, self.shown.steps, bench.realization)
