"""A side as it is entered for a match, and the files that it is read from."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sim_core.errors import InputError
from strategies.bundled import PLAYBOOKS
from strategies.load import bundled_names, load_strategy
from strategies.overrides import find_roster, lends_squad, with_planner, with_roster
from strategies.schema import BasketballStrategy, SoccerStrategy, Strategy
from strategies.text_file import MAX_BYTES

Versions = Mapping[Path, str | None]  # a hash of each file's bytes; None if it has none to read


@dataclass(frozen=True)
class Entry:
    strategy: str | Path  # a bundled name or a path
    roster: str | Path | None = None
    planner: Mapping[str, Any] = field(default_factory=dict)

    @property
    def path(self) -> Path:
        return PLAYBOOKS.find(self.strategy).absolute()

    def read(self, sport: str, rules: str) -> tuple[Strategy, Versions]:
        """The strategy with its overrides, and the files as they were. Raises an InputError."""
        versions = versions_of([self.path])  # first, so that a save during the reading is not lost
        strategy = with_planner(_for_sport(sport, self.strategy), self.planner)
        if self.roster is not None:
            path = find_roster(sport, self.roster)
            versions |= versions_of([path.absolute()])
            roster = _for_sport(sport, path) if lends_squad(path) else path
            strategy = with_roster(strategy, roster, rules)
        return strategy, versions_of(_named_by(strategy)) | versions


def versions_of(paths: Iterable[Path]) -> dict[Path, str | None]:
    return {path: _version(path) for path in paths}


def _version(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError):
        return None
    return hashlib.sha256(data).hexdigest() if data else None


def _named_by(strategy: Strategy) -> Iterator[Path]:
    """Loading has made these full paths."""
    if isinstance(strategy, BasketballStrategy):
        yield from (Path(name) for name in (strategy.defence.table, strategy.roster) if name)
    elif isinstance(strategy, SoccerStrategy) and strategy.behaviour:
        yield Path(strategy.behaviour.file)


def _for_sport(sport: str, name_or_path: str | Path) -> Strategy:
    strategy = load_strategy(name_or_path)
    if strategy.sport != sport:
        raise InputError(
            f"{name_or_path}: this strategy is for {strategy.sport}, so it cannot play {sport}. "
            f"Give a file with `sport: {sport}`, or one of: {', '.join(bundled_names(sport))}."
        )
    return strategy
