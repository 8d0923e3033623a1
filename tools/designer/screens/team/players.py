"""The players as a table. What the strategy leaves to the roster shows faintly."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.overlays.canvas import CENTRE, Rect
from game.overlays.theme import GOLD, MUTED, WHITE
from game.widgets.controls import button, dropdown, fill
from game.widgets.layout import Stack, columns, split
from game.widgets.look import BODY, CARD, FAINT, HEADING, NOTE, SCROLLBAR
from sim_core.errors import InputError
from strategies.basketball.member import Member
from strategies.bundled import ROSTERS
from strategies.sports import SOCCER
from strategies.values import Hand
from tools.designer.model import rotation
from tools.designer.model import squad as edits
from tools.designer.model.readings import Memo
from tools.designer.model.sections import Section
from tools.designer.model.squad import Squad
from tools.designer.widgets import settings
from tools.designer.widgets.page import ROW, Page
from tools.designer.widgets.styles import ERROR_INK, WORDS
from tools.designer.widgets.typist import Typist

_LINE, _BETWEEN = 29.0, 3.0
_TITLES = {
    "role": "", "number": "No.", "mid_range": "Mid", "free_throw": "Free th.", "handling": "Handle",
    "rebounding": "Boards", "reset": "", "minutes": "Mins",
}  # fmt: skip
_TITLE = HEADING._replace(weight=BODY.weight)
_HINT = (
    "Skills run to 100; an average professional has 50. Faint is inherited: empty a cell for it."
)
_UNREADABLE = (
    "The file says something in the red rows that cannot be read. Type over it, or press ×."
)


class PlayersView:
    def __init__(self, typist: Typist) -> None:
        self._typist = typist
        self._squad = Memo(lambda document, _: edits.squad_of(document))

    def draw(self, page: Page, head: Rect) -> None:
        document, top = page.studio.document, replace(page, panel=Stack(page.area))
        is_soccer = document.sport is SOCCER
        if not is_soccer:
            known = {None: "The league's own", **settings.titled(ROSTERS.names())}
            use, chosen = partial(edits.set_roster, document), edits.roster_of(document)
            within = replace(page, panel=Stack(head._replace(width=320)))
            settings.file_chooser(within, "Roster", known, chosen, use)
        try:
            squad = self._squad(document, document.version)
        except InputError as error:
            top.note("\n".join(str(error).splitlines()[:8]), ERROR_INK)
            return
        if not is_soccer:
            room_for_one = len(squad) < edits.kinds_of(document).most
            if page.action("Add a player", "N", split(head, -150)[1], enabled=room_for_one):
                page.studio.attempt(partial(edits.add_player, document))
            settings.unreadable(top, rotation.rotation_of(document))
            _starters(top, squad)
        self._table(page, top.panel, squad)

    def _table(self, page: Page, stack: Stack, squad: Squad) -> None:
        ui, area, document = page.ui, page.area, page.studio.document
        width, is_soccer = area.width - SCROLLBAR, document.sport is SOCCER
        for key, cell in _cells(page, stack.take(18, 8)._replace(width=width)).items():
            title = _TITLES.get(key, key.capitalize())
            ui.text(cell.inset(-2), title, _TITLE, 0.06 if key == "name" else CENTRE)
        broken = [place for place in squad if edits.player_of(document, place).broken()]
        hint, ink = (_UNREADABLE, ERROR_INK) if broken else (_HINT, MUTED)
        ui.text(area._replace(y=area.bottom - 18, height=20), hint, NOTE._replace(colour=ink))
        starters = [*squad][: SOCCER.roles] if is_soccer else rotation.starters_of(document, squad)
        body, ends = area._replace(y=stack.y, height=area.bottom - stack.y - 28), {}
        with ui.scrolling("players", body) as rows:
            for place, member in squad.items():
                row = rows.take(_LINE, _BETWEEN)._replace(width=width)
                cells = _cells(page, row)
                role = str(starters.index(place) + 1) if place in starters else ""
                ui.text(cells["role"], role, BODY._replace(size=15, colour=GOLD), CENTRE)
                self._row(page, cells, place, member)
                if "minutes" in cells:
                    ends[place] = cells["minutes"]
                if place in broken:
                    ui.outline(row, ERROR_INK, 1)
            if ends:
                self._minutes(page, ends, squad)

    def _minutes(self, page: Page, cells: dict[int, Rect], squad: Squad) -> None:
        document = page.studio.document
        asked = rotation.minutes_asked(document, squad)
        for place, planned in rotation.minutes_planned(document, squad).items():
            text = f"{asked[place]:.3g}" if place in asked else ""
            take, key = partial(rotation.set_minutes, document, place), f"minutes {place}"
            self._typist.field(page, cells[place], key, text, take, f"{planned:.0f}")

    def _row(self, page: Page, cells: dict[str, Rect], place: int, member: Member) -> None:
        document, at = page.studio.document, ("players", place)
        values = {
            "name": (member.name, partial(edits.set_name, document, place)),
            "number": (str(member.number), partial(edits.set_number, document, place)),
            "height": (f"{member.height:.2f}", partial(edits.set_height, document, place)),
        }
        for skill, share in member.skills.items():
            values[skill] = f"{100 * share:.0f}", partial(edits.set_skill, document, place, skill)
        own = _said(edits.player_of(document, place)) | _said(edits.skills_of(document, place))
        for key, (value, take) in values.items():
            text, hint = (value, "") if key in own else ("", value)
            self._typist.field(page, cells[key], f"{key} {place}", text, take, hint)
        _limb(page, cells, place, member)
        if document.get(*at) is not None and button(page.ui, cells["reset"], "×", f"reset {place}"):
            page.studio.attempt(partial(edits.reset_player, document, place))


def _said(section: Section[Any]) -> set[str]:
    return set(section.read().model_fields_set)


def _limb(page: Page, cells: dict[str, Rect], place: int, member: Member) -> None:
    document = page.studio.document
    key = edits.kinds_of(document).limb
    touch = page.ui.touch(f"{key} {place}", cells[key])
    ink = WHITE if document.get("players", place, key) else MUTED if touch.hovered else FAINT
    page.ui.box(cells[key], fill(False, touch.hovered, CARD))
    page.ui.text(cells[key], member.hand.name.capitalize(), WORDS._replace(colour=ink), CENTRE)
    if touch.pressed:
        page.studio.attempt(partial(edits.set_limb, document, place, Hand(1 - member.hand)))


def _starters(page: Page, squad: Squad) -> None:
    document, (label, rest) = page.studio.document, split(page.panel.take(ROW, 10), 64, 4)
    starters = rotation.starters_of(document, squad)
    names = {place: f"{man.number}  {man.name.split()[-1]}" for place, man in squad.items()}
    page.ui.text(label, "Starters", NOTE)
    for role, (cell, place) in enumerate(
        zip(columns(rest, len(starters), 6), starters, strict=True), 1
    ):
        if (new := dropdown(page.ui, cell, f"starter {role}", names, place)) != place:
            page.studio.attempt(partial(rotation.set_starter, document, role, new))


def _cells(page: Page, row: Rect) -> dict[str, Rect]:
    """By the key that each shows. Room to spare is shared out in proportion."""
    document = page.studio.document
    kinds = edits.kinds_of(document)
    widths = {"role": 20, "name": 184, "number": 44, "height": 58, kinds.limb: 48}
    widths |= dict.fromkeys(kinds.skills.model_fields, 52)
    widths |= {"reset": 26} if document.sport is SOCCER else {"minutes": 52, "reset": 26}
    stretch = (row.width + _BETWEEN) / sum(w + _BETWEEN for w in widths.values())
    cells, x = {}, row.x
    for key, width in widths.items():
        cells[key] = row._replace(x=x, width=(width + _BETWEEN) * stretch - _BETWEEN)
        x = cells[key].right + _BETWEEN
    return cells
