"""What a fixture may write over a strategy: who plays, and the planner's options."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from sim_core.errors import InputError
from sim_core.planning.playbook import Allocation, Metric, Realization
from strategies.basketball.parts import Rotation
from strategies.basketball.squad import answering_to, squad
from strategies.bundled import PLAYBOOKS, ROSTERS, exists
from strategies.load import bundled_names, load_strategy
from strategies.problems import quoted, refusal, suggestion
from strategies.schema import BasketballStrategy, SoccerStrategy, Strategy, narrowed
from strategies.soccer.squad import in_formation
from strategies.soccer.squad_file import read_squad
from strategies.values import word_for
from strategies.yaml_file import YAML_SUFFIXES


@dataclass(frozen=True)
class PlannerOption:
    words: tuple[str, ...]  # none: it is a number from 0 to 1
    about: str


def _words(choices: type[IntEnum]) -> tuple[str, ...]:
    return tuple(map(word_for, choices))


PLANNER_OPTIONS = {
    "allocation": PlannerOption(_words(Allocation), "Who takes which role in a map"),
    "matching": PlannerOption(_words(Metric), "Favour the earliest start, or the least running"),
    "experience": PlannerOption((), "From choosing each step, to choosing the whole play"),
    "realization": PlannerOption(_words(Realization), "How a play is fitted to where they stand"),
    "discipline": PlannerOption((), "From taking any chance, to running the play to its end"),
}


def planner_of(name_or_path: str | Path) -> dict[str, Any]:
    """A strategy's own values of PLANNER_OPTIONS."""
    return load_strategy(name_or_path).planner.model_dump(include=set(PLANNER_OPTIONS))


def with_planner(strategy: Strategy, options: Mapping[str, Any]) -> Strategy:
    """An option that is None stays as the strategy has it."""
    planner = strategy.planner
    for key, value in options.items():
        if key not in PLANNER_OPTIONS:
            mend = suggestion(str(key), PLANNER_OPTIONS)
            raise InputError(f"{quoted(key)} is not an option of the planner. {mend}")
        if value is None:
            continue
        try:
            planner = planner.model_validate(dict(planner) | {key: value})
        except ValidationError:
            words = PLANNER_OPTIONS[key].words
            mend = suggestion(str(value), words) if words else "Give a number from 0 to 1."
            raise InputError(f"The planner's `{key}` cannot be {quoted(value)}. {mend}") from None
    return strategy.model_copy(update={"planner": planner})


def roster_names(sport: str) -> list[str]:
    """The bundled rosters, and the bundled strategies, whose squads can be borrowed."""
    return [*(ROSTERS.names() if sport == "basketball" else ()), *bundled_names(sport)]


def find_roster(sport: str, name_or_path: str | Path) -> Path:
    shelf = ROSTERS if sport == "basketball" and name_or_path in ROSTERS.names() else PLAYBOOKS
    path = shelf.find(name_or_path)
    if not exists(path):
        names = roster_names(sport)
        mend = f"Check the path, or use a bundled name: {', '.join(names)}."
        mend = mend if path.suffix else suggestion(path.name, names)
        message = f"there is no such file or bundled {sport} roster"
        raise refusal(path, message, mend)
    return path


def lends_squad(roster: Path) -> bool:
    """Whether it is a strategy, and not a table."""
    return roster.suffix.lower() in YAML_SUFFIXES


def with_roster(strategy: Strategy, roster: Path | Strategy, rules: str) -> Strategy:
    """With the people of a table, or of another strategy, in place of its own."""
    if isinstance(strategy, SoccerStrategy):
        if isinstance(roster, Path):
            return strategy.model_copy(update={"players": read_squad(roster)})
        players = in_formation(narrowed(roster, SoccerStrategy), strategy.tactics)
        return strategy.model_copy(update={"players": players})
    return _with_basketball_roster(narrowed(strategy, BasketballStrategy), roster, rules)


def _with_basketball_roster(
    strategy: BasketballStrategy, roster: Path | Strategy, rules: str
) -> Strategy:
    people: dict[str, Any]
    if isinstance(roster, Path):
        people = {"roster": str(roster.absolute()), "players": {}, "rotation": Rotation()}
    else:
        lender = narrowed(roster, BasketballStrategy)
        people = {"roster": lender.roster, "players": lender.players, "rotation": lender.rotation}
    members = squad(people["roster"] or rules, people["players"])
    match_ups = {
        str(members[found[0]].number): opponent
        for word, opponent in strategy.defence.match_ups.items()
        if len(found := answering_to(word, members)) == 1
    }
    defence = strategy.defence.model_copy(update={"match_ups": match_ups})
    return strategy.model_copy(update=people | {"defence": defence})
