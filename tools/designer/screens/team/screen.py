"""The club and its way of playing, or its players."""

from functools import partial

from game.widgets.layout import columns
from strategies.compile import short_name_for
from tools.designer.model import club
from tools.designer.screens.team.kits import KitView
from tools.designer.screens.team.planner import planner_controls
from tools.designer.screens.team.players import PlayersView
from tools.designer.studio import GRAPH
from tools.designer.widgets import settings
from tools.designer.widgets.page import Page
from tools.designer.widgets.typist import Typist

_VIEWS = {False: "Club", True: "Players"}


class TeamScreen:
    def __init__(self) -> None:
        self._typist, self._shows_players = Typist(), False
        self._kits, self._players = KitView(self._typist), PlayersView(self._typist)

    def draw(self, page: Page) -> None:
        if page.pressed("Esc"):
            page.studio.tab = GRAPH
        self._shows_players, head, body = page.either_view(_VIEWS, self._shows_players)
        if self._shows_players:
            self._players.draw(body, head)
            return
        parts = self._names, self._kits.draw, planner_controls
        for column, part in zip(columns(body.area, len(parts), 28), parts, strict=True):
            with page.side_panel(column) as panel:
                part(panel)

    def _names(self, page: Page) -> None:
        document, line = page.studio.document, self._typist.line
        section, title = club.team_of(document), document.get("name")
        team, title = section.read(), title if isinstance(title, str) else ""
        page.heading("Names")
        settings.unreadable(page, section)
        line(page, "Strategy", title, partial(club.set_title, document))
        settings.about(page, "What this playbook is called in the menus.")
        line(page, "Team name", team.name or "", partial(club.set_team_name, document), title)
        settings.about(page, "As the broadcast gives it.")
        short = short_name_for(team.name or title)
        line(page, "Short name", team.short or "", partial(club.set_short_name, document), short)
        settings.about(page, "Up to four letters, for the scoreboard.")
        self._kits.preview(page, team.short or short)
