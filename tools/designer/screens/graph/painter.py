"""Paints the graph. What is out of sight is skipped, and detail is dropped as things get small."""

import cmath
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from imgui_bundle import imgui

from game.overlays.canvas import CENTRE, Rect, Style
from game.overlays.theme import (
    DARK,
    GOLD,
    GREEN,
    HOVERED,
    MUTED,
    RAISED,
    WHITE,
    Colour,
    Weight,
    colour_of,
    ink_on,
    mixed,
)
from game.widgets.look import CARD, WELL
from game.widgets.ui import Point, Ui
from strategies.sports import Sport
from strategies.values import word_for
from tools.designer.model.graph.arrows import LABEL, along
from tools.designer.model.graph.layout import NODE, WIDEST_NAME
from tools.designer.model.graph.scene import Scene
from tools.designer.screens.graph.ink import (
    LEADING,
    fitted,
    ink,
    painting_from,
    vector,
    widest,
    write,
)
from tools.designer.screens.graph.thumbnail import SHAPE, thumbnail
from tools.designer.screens.graph.view import View
from tools.designer.widgets.board import BALL
from tools.designer.widgets.mouse import mark
from tools.designer.widgets.styles import ERROR_INK

OPTION: Colour = (94, 214, 220, 255)
ARROW: Colour = (140, 150, 170, 255)
HANDLE = 9.0  # points: the radius of the + beside a selected map
_WITH_NAMES, _WITH_PICTURES, _WITH_LABELS = 24.0, 44.0, 58.0  # points to a unit
_FEW_MAPS = 64  # so few that there is time to draw all their pictures, however small
_ROOM_FOR_A_NAME = 130.0  # points
_SMALLEST_TYPE, _LARGEST_TYPE = 11, 17
_VEIL: Colour = (*WELL[:3], 205)
_DASH, _MOST_DASHES = 11.0, 40  # points, and to an arrow
_DIMMED = RAISED
_CROWD = 60  # arrows in sight: beyond that, all but the selected map's are faded
_FADED = {colour: (*colour[:3], 90) for colour in (ARROW, OPTION)}
_KEPT = 4096  # shapes
_SELECTED_WIDTH = 1.7  # times any other arrow's


@dataclass
class Emphasis:
    """A map is known by its name, and a transition by its index."""

    selected: str | int | None = None
    hovered: str | int | None = None
    lit: set[str | int] | None = None  # the rest is dimmed

    def dims(self, what: str | int) -> bool:
        return self.lit is not None and what not in self.lit and what != self.selected


@dataclass
class Painter:
    ui: Ui
    view: View
    scene: Scene
    sport: Sport
    emphasis: Emphasis
    labels: dict[int, Rect] = field(default_factory=dict)  # of the transitions that have one

    def paint(self) -> None:
        self.ui.box(self.view.rect, WELL, 0)
        rows = np.flatnonzero(self.view.sees(self.scene.arrows, 0.5)).tolist()
        self._arrows(rows)
        in_sight = np.flatnonzero(self.view.sees(self.scene.middles[:, None], NODE.real / 2))
        (self._cards if self.view.zoom >= _WITH_NAMES else self._specks)(in_sight.tolist())
        if self.view.zoom >= _WITH_LABELS:
            self._labels()

    def _labels(self) -> None:
        places, shown = self.scene.labels, self.scene.shown
        rows = np.flatnonzero(self.view.sees(places[:, None], LABEL.real / 2)).tolist()
        on_top = (self.emphasis.selected, self.emphasis.hovered)
        for row in sorted(rows, key=lambda row: shown[row] in on_top):
            self._label(shown[row], self.view.point(places[row].item()))

    def _arrows(self, rows: list[int]) -> None:
        scene, zoom, scale = self.scene, self.view.zoom, self.ui.scale
        head, width = min(max(0.12 * zoom, 4), 13) * scale, min(max(0.02 * zoom, 1), 2.4) * scale
        curves, shot = (zoom * scale * scene.arrows[rows]).tolist(), ink(BALL)
        is_crowded, selected = len(rows) > _CROWD, self.emphasis.selected
        own = scene.names.index(selected) if isinstance(selected, str) else None
        with painting_from(self.view.origin * scale) as paint:
            for row, curve in zip(rows, curves, strict=True):
                index = scene.shown[row]
                start, control, end, tip, left, right = _arrow(*curve, head)
                colour = self._colour(index)
                fades = is_crowded and colour in (ARROW, OPTION) and own not in scene.links[index]
                pen = ink(_FADED[colour] if fades else colour)
                bold = _SELECTED_WIDTH * width if colour is GOLD else width
                if index in scene.faulty:
                    for dash in _dashes(*curve, _DASH * scale):
                        paint.add_line(*dash, pen, bold)
                else:
                    paint.add_bezier_quadratic(start, control, end, pen, bold)
                is_shot = index in scene.shots and colour is not _DIMMED
                paint.add_triangle_filled(tip, left, right, shot if is_shot else pen)

    def _colour(self, index: int) -> Colour:
        step, emphasis = self.scene.steps[index], self.emphasis
        if index == emphasis.selected:
            return GOLD
        if index == emphasis.hovered:
            return WHITE
        if emphasis.dims(index):
            return _DIMMED
        if step and step.colour:
            return colour_of(step.colour)
        return ERROR_INK if index in self.scene.faulty else OPTION if step and step.when else ARROW

    def _label(self, index: int, at: Point) -> None:
        ui, step, zoom = self.ui, self.scene.steps[index], self.view.zoom
        if self.emphasis.dims(index):
            return
        style = Style(_type_size(0.125 * zoom), Weight.SEMIBOLD, WHITE)
        is_option = bool(step and step.when)
        title = f"if {step.when}" if step and step.when else self.scene.titles[index]
        lines = fitted(ui, title, style, round(LABEL.real * zoom / 4) * 4 - 8)
        width = widest(lines)
        height = style.size * LEADING * len(lines) + 5
        rect = Rect(at[0] - width / 2 - 5, at[1] - height / 2, width + 10, height)
        colour = self._colour(index)
        ui.box(rect.inset(-1), HOVERED if colour == ARROW else colour, 9 if is_option else 4)
        ui.box(rect, mixed(DARK, OPTION, 0.18) if is_option else CARD, 8 if is_option else 3)
        write(self.ui, rect, lines, style)
        if index in self.scene.shots:
            paint = imgui.get_window_draw_list()
            paint.add_circle_filled(ui.pixel(rect.right, rect.y), 4 * ui.scale, ink(BALL))
        self.labels[index] = rect
        mark(ui, f"transition: {self.scene.titles[index]}", at, height / 2)

    def _specks(self, rows: list[int]) -> None:
        zoom, origin = self.view.zoom * self.ui.scale, self.view.origin * self.ui.scale
        middles, size = zoom * self.scene.middles[rows], (zoom * NODE.real, zoom * NODE.imag)
        corners = (origin + middles - zoom * NODE / 2).tolist()
        with painting_from(origin) as paint:
            for row, middle, corner in zip(rows, middles.tolist(), corners, strict=True):
                name = self.scene.names[row]
                drawn = self.scene.maps[name]
                colour = self._edge(name) or (GREEN if drawn and drawn.restart else MUTED)
                pen = ink(_DIMMED if self.emphasis.dims(name) else colour)
                paint.add_rect_filled(*_speck(middle, zoom), pen)
                self.ui.places[f"map: {name}"] = Rect(corner.real, corner.imag, *size)

    def _cards(self, rows: list[int]) -> None:
        for row, place in zip(rows, self.scene.middles[rows].tolist(), strict=True):
            name, card = self.scene.names[row], self.view.card(place)
            self._card(name, card)
            mark(self.ui, f"map: {name}", card.middle, card.height / 2)

    def _card(self, name: str, card: Rect) -> None:
        ui, drawn = self.ui, self.scene.maps[name]
        fill = colour_of(drawn.colour) if drawn and drawn.colour else RAISED
        style = Style(_type_size(0.14 * self.view.zoom), Weight.SEMIBOLD, ink_on(fill))
        words, room, most = card, card.width, int(card.height / style.size / LEADING)
        if has_picture := drawn and self._has_pictures:
            top = min(card.y + SHAPE * (card.width - 4) + 2, card.bottom - style.size - 2)
            words, most = card._replace(y=top, height=card.bottom - top), 1
            room = max(room, min(WIDEST_NAME * self.view.zoom, _ROOM_FOR_A_NAME))
        lines = fitted(ui, name, style, int(room / 2) * 2 - 4, max(most, 1))
        parts, width = [card], widest(lines)
        if width + 4 > card.width:
            parts.append(words._replace(x=card.middle[0] - width / 2 - 3, width=width + 6))
        if edge := self._edge(name):
            for part in parts:
                ui.box(part.inset(-2.5), edge, 7)
        for part in parts:
            ui.box(part, fill, 4)
        if drawn and has_picture:
            height = words.y - card.y - 2
            picture = Rect(card.middle[0] - height / SHAPE / 2, card.y + 2, height / SHAPE, height)
            thumbnail(ui, picture, drawn, self.sport)
        write(self.ui, words, lines, style)
        if self.emphasis.dims(name):
            ui.box(parts[-1]._replace(y=card.y, height=card.height).inset(-3), _VEIL)
        elif badge := self._badge(name):
            self._set_piece(card, badge)

    @property
    def _has_pictures(self) -> bool:
        return self.view.zoom >= _WITH_PICTURES or len(self.scene.names) <= _FEW_MAPS

    def _set_piece(self, card: Rect, badge: str) -> None:
        if self.view.zoom < _WITH_LABELS:
            self.ui.box(Rect(card.x, card.y - 2, card.width, 4), GREEN, 2)
            return
        style = Style(_type_size(0.1 * self.view.zoom) - 1, Weight.BOLD, DARK)
        lines = fitted(self.ui, badge.upper(), style, 200)
        tag = Rect(card.x - 3, card.y - 0.6 * style.size, widest(lines) + 10, style.size + 3)
        self.ui.box(tag, GREEN, 3)
        write(self.ui, tag, lines, style)

    def _badge(self, name: str) -> str:
        drawn = self.scene.maps[name]
        return word_for(drawn.restart).replace("-kick", " kick") if drawn and drawn.restart else ""

    def _edge(self, name: str) -> Colour | None:
        if name in (self.emphasis.selected, self.emphasis.hovered):
            return GOLD if name == self.emphasis.selected else WHITE
        drawn = self.scene.maps[name]
        return ERROR_INK if drawn is None else colour_of(drawn.colour) if drawn.colour else None

    def handle(self, at: Point, is_hovered: bool) -> None:
        disc = Rect(at[0] - HANDLE, at[1] - HANDLE, 2 * HANDLE, 2 * HANDLE)
        self.ui.box(disc, WHITE if is_hovered else GOLD, HANDLE)
        self.ui.text(disc, "+", Style(18, Weight.BOLD, DARK), CENTRE)
        mark(self.ui, "handle", at, HANDLE)

    def band(self, start: Point, end: Point) -> None:
        """The arrow of a connection that is being made."""
        self.ui.line([start, end], GOLD, 2.4)
        self.ui.shape(
            [(at.real, at.imag) for at in _head(complex(*start), complex(*end), 13)], GOLD
        )


def _type_size(wanted: float) -> int:
    return min(max(round(wanted), _SMALLEST_TYPE), _LARGEST_TYPE)


@lru_cache(_KEPT)
def _arrow(start: complex, control: complex, end: complex, head: float) -> list[imgui.ImVec2]:
    """Its curve, which stops short, and then the corners of its head."""
    tip, left, right = _head(control, end, head)
    return [*map(vector, (start, control, (left + right) / 2, tip, left, right))]


def _head(start: complex, end: complex, length: float) -> list[complex]:
    back = cmath.rect(length, cmath.phase(start - end))
    return [end, end + back * (1 - 0.42j), end + back * (1 + 0.42j)]


@lru_cache(_KEPT)
def _dashes(
    start: complex, control: complex, end: complex, dash: float
) -> list[tuple[imgui.ImVec2, imgui.ImVec2]]:
    count = min(int(abs(end - start) / dash) + 2, _MOST_DASHES)
    ends = along(np.array([start, control, end]), np.linspace(0, 1, 2 * count + 1)[:-1])
    return [(vector(first), vector(last)) for first, last in ends.reshape(-1, 2).tolist()]


@lru_cache(_KEPT)
def _speck(middle: complex, zoom: float) -> tuple[imgui.ImVec2, imgui.ImVec2]:
    return vector(middle - zoom * NODE / 2), vector(middle + zoom * NODE / 2)
