"""Every screen by its tab, in order. A new screen is added here."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from strategies.sports import BASKETBALL, SOCCER, Sport
from tools.designer.screens.defence.screen import DefenceScreen
from tools.designer.screens.files import FilesScreen
from tools.designer.screens.graph.screen import GraphScreen
from tools.designer.screens.map.editor import MapEditor
from tools.designer.screens.phases.screen import Phases
from tools.designer.screens.printing import PrintScreen
from tools.designer.screens.tactics import TacticsScreen
from tools.designer.screens.team.screen import TeamScreen
from tools.designer.screens.testers.screen import Testers
from tools.designer.screens.transition.screen import TransitionScreen
from tools.designer.studio import (
    DEFENCE,
    FILES,
    GRAPH,
    MAP,
    PHASES,
    PRINT,
    TACTICS,
    TEAM,
    TRANSITION,
    Studio,
)
from tools.designer.widgets.page import Page


class Screen(Protocol):
    """One is made for each document, and keeps what is its own between frames."""

    def draw(self, page: Page) -> None: ...


class Tab(NamedTuple):
    name: str
    make: Callable[[], Screen]
    shows: Callable[[Studio], bool] = lambda studio: studio.has_document
    has_panel: bool = True


def _is_for(studio: Studio, sport: Sport) -> bool:
    return studio.has_document and studio.document.sport is sport


TABS: tuple[Tab, ...] = (
    Tab(FILES, FilesScreen, lambda studio: True),
    Tab(GRAPH, GraphScreen),
    Tab(MAP, MapEditor, lambda studio: studio.map is not None),
    Tab(TRANSITION, TransitionScreen, lambda studio: studio.transition is not None),
    Tab(PHASES, Phases, has_panel=False),
    Tab(DEFENCE, DefenceScreen, lambda studio: _is_for(studio, BASKETBALL)),
    Tab(TACTICS, TacticsScreen, lambda studio: _is_for(studio, SOCCER)),
    Tab(TEAM, TeamScreen, has_panel=False),
    Tab("Test", Testers),
    Tab(PRINT, PrintScreen),
)
