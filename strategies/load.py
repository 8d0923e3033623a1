"""Reading a strategy file, with everything that is wrong with it."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from sim_core.planning.limits import MAX_TRANSITIONS
from strategies.advice import advise
from strategies.basketball.parts import Defence
from strategies.basketball.rotation import check_match_ups, check_rotation
from strategies.basketball.squad import squad
from strategies.bundled import PLAYBOOKS, exists
from strategies.linked_files import BEHAVIOUR, ROSTER, TABLE
from strategies.mistakes import explain
from strategies.parts import Map, Part, Transition
from strategies.problems import (
    BrokenFileError,
    Finding,
    Problem,
    first_of,
    quoted,
    refusal,
    suggestion,
)
from strategies.rules import check_strategy, check_transition
from strategies.schema import FORMAT, BasketballStrategy, Strategy, schema_for
from strategies.soccer.behaviour import LearnedBehaviour
from strategies.soccer.parts import SoccerMap
from strategies.sports import BASKETBALL, SOCCER, SPORTS, Sport
from strategies.values import letters
from strategies.yaml_file import Document, read_yaml

P = TypeVar("P", bound=Part)
_ANY_LEAGUE = "nba"  # the leagues' default rosters have the same names and numbers


def bundled_names(sport: str | None = None) -> list[str]:
    """Of one sport, with its default first, or of all."""
    sports = SPORTS.values() if sport is None else [SPORTS[sport]]
    return [name for each in sports for name in each.bundled]


def default_strategy(sport: str) -> str:
    return SPORTS[sport].bundled[0]


def load_strategy(name_or_path: str | Path) -> Strategy:
    """A bundled strategy or a user's file. Raises an InputError that lists every problem."""
    return strategy_in(_open(name_or_path))


def strategy_warnings(name_or_path: str | Path) -> list[Problem]:
    """What will not happen as it is drawn. Raises as `load_strategy` does."""
    document = _open(name_or_path)
    return _in_order([document.trace(finding) for finding in advise(strategy_in(document))])


def _open(name_or_path: str | Path) -> Document:
    path = PLAYBOOKS.find(name_or_path)
    if not exists(path):
        message = "there is no such file or bundled strategy"
        raise refusal(path, message, PLAYBOOKS.mend_for_missing(path))
    return read_strategy_file(path)


def read_strategy_file(path: Path) -> Document:
    """Raises only if it is no strategy at all. It may break any rule."""
    document = read_yaml(path)
    if fault := _check_heading(document.data):
        raise BrokenFileError(document.trace(fault))
    return document


def _check_heading(data: Any) -> Finding | None:
    """Whether the rest can be judged by this schema at all."""
    if not isinstance(data, dict):
        mend = f"Begin it with the lines `format: {FORMAT}`, `sport: ...` and `name: ...`."
        return Finding((), "this is not a strategy", mend)
    version, sport = data.get("format"), data.get("sport")
    if version is not None and str(version).strip() not in (f"{FORMAT}", f"{FORMAT}.0"):
        mend = f"Write `format: {FORMAT}`, or update Sideline if the file is from a newer one."
        return Finding(("format",), f"format {quoted(version)} is not known", mend)
    if sport is None:
        mend = f"Add {' or '.join(f'`sport: {name}`' for name in SPORTS)}."
        return Finding(("sport",), "the strategy has no `sport`", mend)
    if letters(str(sport)) not in SPORTS:
        mend = f"Use one of: {', '.join(SPORTS)}."
        if letters(str(sport)) != "football":  # which is spelt more like basketball
            mend = suggestion(str(sport), SPORTS)
        return Finding(("sport",), f"the sport {quoted(sport)} is not known", mend)
    return None


def strategy_in(document: Document) -> Strategy:
    """Of data that has been read already, and says its sport. Raises as `load_strategy` does."""
    schema = schema_for(document.data["sport"])
    strategy, findings = _judge(document.data, schema)
    problems = _in_order(document.problems + [document.trace(finding) for finding in findings])
    resolved: dict[str, Any] = {}
    if schema.limits is BASKETBALL:
        defence = sound_part(Defence, document.data.get("defence"), BASKETBALL) or Defence()
        table = TABLE.resolved(document, defence.table, problems)
        resolved["defence"] = defence.model_copy(update={"table": table})
        roster: str | None = _ANY_LEAGUE
        if isinstance(named := document.data.get("roster"), str):
            roster = resolved["roster"] = ROSTER.resolved(document, named, problems)
        if roster and isinstance(strategy, BasketballStrategy):
            faults = first_of(_check_team(strategy, roster))
            problems += _in_order([document.trace(fault) for fault in faults])
    elif learned := sound_part(LearnedBehaviour, document.data.get("behaviour"), SOCCER):
        file = BEHAVIOUR.resolved(document, learned.file, problems)
        resolved["behaviour"] = learned.model_copy(update={"file": file})
    if strategy is None or problems:
        raise BrokenFileError(*problems)
    return strategy.model_copy(update=resolved)


def _judge(data: dict[str, Any], schema: type[Strategy]) -> tuple[Strategy | None, list[Finding]]:
    try:
        strategy = Strategy.model_validate(data)
    except ValidationError as error:
        findings = chain(explain(error, schema), _check_sound_parts(data, schema.limits))
        return None, first_of(findings)
    return strategy, first_of(check_strategy(strategy))


def _check_sound_parts(data: dict[str, Any], sport: Sport) -> Iterator[Finding]:
    """Apply the rules to what the schema accepts, so that one run shows every problem."""
    drawn, transitions = data.get("maps"), data.get("transitions")
    if isinstance(drawn, dict) and isinstance(transitions, list):
        kind = SoccerMap if sport is SOCCER else Map
        maps = {name: sound_part(kind, drawing, sport) for name, drawing in drawn.items()}
        for index, entry in enumerate(transitions[:MAX_TRANSITIONS]):
            if transition := sound_part(Transition, entry, sport):
                yield from check_transition(index, transition, maps)


def sound_part(part: type[P], data: Any, sport: Sport) -> P | None:
    try:
        return part.model_validate(data, context=sport)
    except ValidationError:
        return None


def _check_team(strategy: BasketballStrategy, roster: str) -> Iterator[Finding]:
    members = squad(roster, strategy.players)
    yield from check_rotation(strategy.rotation, members)
    yield from check_match_ups(strategy.defence, members)


def _in_order(problems: list[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0)
