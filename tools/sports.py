"""All that the tools need to know of each sport. An engine is imported only to be played."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Any, Protocol

from sim_core.kernel_cache import is_compiled
from sim_core.live import Change
from sim_core.recording.recording import Recording
from sim_core.recording.source import Source


class Match(Source, Protocol):
    """What the sports' matches have in common."""

    model: Any
    state: Any
    changes: list[Change]

    def play_out(self) -> Recording: ...

    def is_over_by(self, time: float) -> bool: ...

    def change(self, time: float, edit: Callable[[Any], None]) -> None: ...


@dataclass(frozen=True)
class Sport:
    name: str  # also that of its package in sim_core
    rules: tuple[str, ...]  # the default first
    contrasting: tuple[str, str]  # who plays when the spectator names nobody
    has_draws: bool
    team_sheets: Callable[[Any, Any, str], tuple[Any, Any]]  # from two strategies and the rules
    team_sheet: Callable[[Any, str], Any]  # from one
    match_options: tuple[str, ...]  # the fixture's fields that its Match takes by name

    def engine(self, module: str) -> ModuleType:
        """`match` has `Match` and `warm_up`; `step` has the tick's four stages; `instructions` has
        what a coach can change."""
        return import_module(f"sim_core.{self.name}.{module}")

    def is_compiled(self) -> bool:
        return is_compiled(f"sim_core.{self.name}.step")


def _basketball_team(strategy: Any, rules: str) -> Any:
    from strategies.compile import compile_team

    return compile_team(strategy, rules)


def _basketball_teams(home: Any, away: Any, rules: str) -> tuple[Any, Any]:
    from strategies.basketball.visitors import as_visitors

    hosts = _basketball_team(home, rules)
    return hosts, as_visitors(_basketball_team(away, rules), hosts, rules)


def _soccer_team(strategy: Any, rules: str) -> Any:
    from strategies.compile import compile_soccer_team

    return compile_soccer_team(strategy, rules)


def _soccer_teams(home: Any, away: Any, rules: str) -> tuple[Any, Any]:
    return _soccer_team(home, rules), _soccer_team(away, rules)


BASKETBALL = Sport(
    name="basketball",
    rules=("nba", "fiba"),
    contrasting=("motion", "horns"),
    has_draws=False,
    team_sheets=_basketball_teams,
    team_sheet=_basketball_team,
    match_options=("minutes", "rules"),
)
SOCCER = Sport(
    name="soccer",
    rules=("ifab", "five"),
    contrasting=("possession", "direct"),
    has_draws=True,
    team_sheets=_soccer_teams,
    team_sheet=_soccer_team,
    match_options=("minutes", "rules", "knockout"),
)
SPORTS = {sport.name: sport for sport in (BASKETBALL, SOCCER)}
