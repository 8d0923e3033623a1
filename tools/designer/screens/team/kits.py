"""The two kits: how they look, and their colours."""

from functools import partial

from game.overlays.canvas import CENTRE, Rect, Style
from game.overlays.theme import DARK, GOLD, HOVERED, WHITE, Colour, Weight, colour_of, ink_on
from game.widgets.controls import button, segments
from game.widgets.layout import columns, split
from game.widgets.look import NOTE
from game.widgets.ui import Point, Ui
from sim_core.kits import clashes
from strategies.kits import Colours
from tools.designer.model import club
from tools.designer.model.sections import pairs_at
from tools.designer.widgets.page import ROW, Page
from tools.designer.widgets.typist import Typist

_KITS = dict(zip(club.KITS, ("First kit", "Change kit"), strict=True))
_BACKDROP: Colour = (88, 98, 118, 255)  # on which both black and white show
_PALETTE = (
    "#f4f4f0", "#b9bec7", "#5b6270", "#16181d", "#17255f", "#1f4fa8", "#6cb4ee", "#0f8b8d",
    "#0b4d2c", "#2e9e4f", "#ffd400", "#f2b632", "#ff7a1a", "#d62c34", "#7a1730", "#552583",
)  # fmt: skip

# The right half of each garment, from the top down, in shares of a figure's height.
Half = tuple[Point, ...]
_SHIRT: Half = (
    (0, 0.06), (0.06, 0), (0.15, 0.02), (0.28, 0.16), (0.21, 0.22), (0.16, 0.17),
    (0.16, 0.47), (0, 0.47),
)  # fmt: skip
_VEST: Half = (
    (0, 0.11), (0.06, 0.08), (0.08, 0), (0.14, 0.01), (0.15, 0.13), (0.2, 0.2),
    (0.2, 0.58), (0, 0.58),
)  # fmt: skip
_SHORTS: Half = ((0, 0.485), (0.16, 0.485), (0.19, 0.7), (0.03, 0.71), (0, 0.62))
_LONG_SHORTS: Half = ((0, 0.595), (0.2, 0.595), (0.24, 0.96), (0.03, 0.98), (0, 0.78))
_SOCK: Half = ((0.06, 0.77), (0.15, 0.77), (0.14, 0.94), (0.19, 0.97), (0.19, 1), (0.07, 1))


class KitView:
    def __init__(self, typist: Typist) -> None:
        self._typist, self._kit, self._garment = typist, "kit", "shirt"

    def preview(self, page: Page, short_name: str) -> None:
        """Of the scoreboard's label for the team."""
        worn, row = club.colours_of(page.studio.document)["kit"], page.panel.take(44)
        label, shirt = row._replace(width=120), colour_of(worn["shirt"])
        page.ui.box(label, shirt)
        page.ui.box(label._replace(y=label.bottom - 4, height=4), colour_of(worn["trim"]), 1)
        page.ui.text(label, short_name, Style(22, Weight.BOLD, ink_on(shirt)), CENTRE)

    def draw(self, page: Page) -> None:
        ui, kits = page.ui, club.colours_of(page.studio.document)
        page.heading("Kits")
        for cell, (kit, worn) in zip(
            columns(page.panel.take(180, 6), 2, 3), kits.items(), strict=True
        ):
            ui.box(cell, _BACKDROP)
            _figure(ui, cell.inset(12), worn)
            self._kit = kit if ui.touch(f"figure: {kit}", cell).pressed else self._kit
        self._kit = segments(ui, page.row(), "kits", _KITS, self._kit)
        for garment, code in kits[self._kit].items():
            self._line(page, garment, code)
        page.heading(f"Colour of the {self._garment}")
        for cell, code in zip(page.panel.grid(len(_PALETTE), 8, 26, 4), _PALETTE, strict=True):
            if ui.touch(f"paint {code}", cell).pressed:
                page.studio.attempt(partial(self._paint, page, self._garment, code))
            ui.box(cell, colour_of(code))
            is_worn = code == kits[self._kit][self._garment]
            ui.outline(cell, WHITE if is_worn else HOVERED, 2 if is_worn else 1)
        if clashes(*(worn["shirt"] for worn in kits.values())):
            page.note("The two shirts are too alike for the change to help.", GOLD)

    def _line(self, page: Page, garment: str, code: str) -> None:
        label, rest = split(page.row(), 0.3 * page.panel.width, 4)
        field, swatch = split(rest, -1.5 * ROW, 4)
        if button(page.ui, label, garment.capitalize(), lit=garment == self._garment):
            self._garment = garment
        written = pairs_at(page.studio.document, ("team", self._kit)).get(garment)
        text = written if isinstance(written, str) else ""
        take = partial(self._paint, page, garment)
        self._typist.field(page, field, f"{self._kit} {garment}", text, take, code)
        if (picked := page.any_colour(swatch, f"{garment} colour", code)) and picked != code:
            page.studio.attempt(partial(take, picked))
        page.ui.box(swatch, colour_of(code))
        page.ui.outline(swatch, HOVERED, 1)
        page.ui.text(swatch, "…", NOTE._replace(colour=ink_on(colour_of(code))), CENTRE)

    def _paint(self, page: Page, garment: str, colour: str) -> None:
        self._garment = garment
        club.set_colour(page.studio.document, self._kit, garment, colour.strip() or None)


def _figure(ui: Ui, room: Rect, worn: Colours) -> None:
    ink = {garment: colour_of(code) for garment, code in worn.items()}
    if "keeper" not in ink:
        _garment(ui, room, _whole(_LONG_SHORTS), ink["shirt"], ink["trim"])
        _shirt(ui, room, _VEST, "23", ink["shirt"], ink["trim"])
        return
    keeper = Rect(room.right - 36, room.bottom - 40, 44, 80)
    _shirt(ui, keeper, _SHIRT, "1", ink["keeper"], ink_on(ink["keeper"]))
    room = room._replace(width=room.width - 20)
    _garment(ui, room, _whole(_SHORTS), ink["shorts"], DARK)
    for sock in (_SOCK, _mirrored(_SOCK)):
        _garment(ui, room, sock, ink["socks"], DARK)
    _shirt(ui, room, _SHIRT, "10", ink["shirt"], ink["trim"])


def _shirt(ui: Ui, room: Rect, half: Half, number: str, cloth: Colour, trim: Colour) -> None:
    _garment(ui, room, _whole(half), cloth, trim)
    chest = room._replace(y=room.y + 0.58 * half[-1][1] * room.height, height=0)
    ui.text(chest, number, Style(0.2 * room.height, Weight.BOLD, trim), CENTRE)


def _garment(ui: Ui, room: Rect, outline: Half, cloth: Colour, edge: Colour) -> None:
    points = [(room.middle[0] + x * room.height, room.y + y * room.height) for x, y in outline]
    ui.shape(points, cloth)
    ui.line(points, edge, max(room.height / 80, 1), closed=True)


def _whole(half: Half) -> Half:
    return half + _mirrored(half)[1:-1]


def _mirrored(half: Half) -> Half:
    return tuple((-x, y) for x, y in reversed(half))
