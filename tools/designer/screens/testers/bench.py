"""What the two testers share: the planner, the scene, and the settings under test."""

import math
from dataclasses import replace
from functools import partial

from sim_core.errors import InputError
from sim_core.planning.playbook import Allocation, Metric
from strategies.parts import Map
from strategies.repertoire import phase_names
from strategies.values import word_for
from tools.designer.model.drawing import on_field
from tools.designer.model.playable_part import PlayablePart
from tools.designer.model.rehearsing import Matched, Method, Rehearsals, Scene
from tools.designer.widgets.board import THEIRS, TOKEN, Board
from tools.designer.widgets.mouse import Mouse
from tools.designer.widgets.page import Page
from tools.words import capitalised

ALLOCATIONS = {each: word_for(each).capitalize() for each in Allocation}
METRICS = {each: word_for(each).capitalize() for each in Metric}
_VERGE = 1.0  # m beyond the lines, for a thrower
_REACH = TOKEN + 4  # points


class Bench:
    """It keeps the scene of the bench `before` it. Raises an InputError if there is no play."""

    def __init__(self, part: PlayablePart, selected: str | None, before: "Bench | None") -> None:
        self.rehearsals, self.caveat = Rehearsals(part.strategy), part.caveat
        planner, starts = part.strategy.planner, self.rehearsals.starts
        if not starts:
            raise InputError("There is no play to test yet. Connect two maps with a transition.")
        self.method = Method(planner.allocation, planner.matching)
        self.experience, self.realization = planner.experience, planner.realization
        self.phase, self._line_ups = 0, 0
        self._held: tuple[int, bool] | None = None  # who is being dragged, and whether he opposes
        self._matched: dict[Method, Matched | None] = {}
        self._matched_for: object = None
        self.scene: Scene
        self.start: str  # the map in which they last lined up
        if before and before.start in starts and before.drawing == part.strategy.maps[before.start]:
            self.start, self.scene = before.start, before.scene
        else:
            wanted = (selected, before and before.start)
            self.line_up(next((name for name in wanted if name and name in starts), starts[0]))

    @property
    def drawing(self) -> Map:
        return self.rehearsals.strategy.maps[self.start]

    def line_up(self, name: str) -> None:
        self._line_ups += 1
        self.scene, self.start = self.rehearsals.lined_up(name, self._line_ups), name

    def matched(self, method: Method | None = None) -> Matched | None:
        if self._matched_for != (self.scene, self.phase):
            self._matched, self._matched_for = {}, (self.scene, self.phase)
            self.rehearsals.enter_phase(self.phase)
        if (method := method or self.method) not in self._matched:
            self._matched[method] = self.rehearsals.match(self.scene, method)
        return self._matched[method]

    def follow(self, board: Board, mouse: Mouse) -> None:
        """A drag moves a player, and a click gives him the ball."""
        if mouse.pressed and mouse.at:
            self._held = self._under(board, mouse.at)
        if self._held and mouse.at and mouse.has_moved:
            place = on_field(board.place(mouse.at), board.sport, _VERGE)
            who, opposing = self._held
            self.scene = self.scene.moved(who, place, opposing)
        elif self._held and mouse.released and not self._held[1]:
            self.scene = replace(self.scene, holder=self._held[0])
        if not mouse.held:
            self._held = None

    def paint_opponents(self, board: Board) -> None:
        """Only where some map draws any, since otherwise they make no difference."""
        for who, place in enumerate(self._opponents, 1):
            board.token(place, str(who), THEIRS, f"opponent {who}")

    def controls(self, page: Page) -> None:
        strategy, studio = self.rehearsals.strategy, page.studio
        names = {name: name for name in self.rehearsals.starts}
        if (start := page.choice("Line up in", names, self.start)) != self.start:
            studio.attempt(partial(self.line_up, start))
        if page.action("Line up again", "L"):
            studio.attempt(partial(self.line_up, self.start))
        if phases := dict(enumerate(map(capitalised, phase_names(strategy)))):
            self.phase = page.choice("Phase", phases, self.phase)

    def verdict(self, matched: Matched | None) -> str:
        """Why no play would be called, or nothing."""
        near = getattr(self.rehearsals.strategy.planner, "near", math.inf)
        if matched is None:
            return "No map fits with this player on the ball here, so no play is called."
        if matched.distance > near and not self.scene.restart:
            return f"In a match no play would start: it takes a map within {near:g} m."
        return ""

    @property
    def _opponents(self) -> tuple[complex, ...]:
        return self.scene.opponents if self.rehearsals.heeds_opponents else ()

    def _under(self, board: Board, at: tuple[float, float]) -> tuple[int, bool] | None:
        gaps = {
            (who, opposing): math.dist(board.point(place), at)
            for opposing, places in ((False, self.scene.players), (True, self._opponents))
            for who, place in enumerate(places)
        }
        nearest = min(gaps, key=gaps.__getitem__)
        return nearest if gaps[nearest] <= _REACH else None
