"""A phase's `when` or `until`, as rows that are each one test."""

import re
from enum import Enum, auto
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from sim_core.errors import InputError
from sim_core.planning.phases import MAX_TESTS
from strategies.phases import BasketballWhen, SoccerWhen
from strategies.problems import quoted
from strategies.spans import Span, SpanWord
from strategies.sports import SOCCER, Sport
from tools.designer.model.document import Document

BETWEEN = "to"
SIGNS = {
    "=": "exactly",
    ">=": "at least",
    "<=": "at most",
    ">": "over",
    "<": "under",
    BETWEEN: "between",
}
_SPAN: TypeAdapter[Span] = TypeAdapter(SpanWord)
_SPELLINGS = str.maketrans({"\u2264": "<=", "\u2265": ">=", "\u2212": "-"})


class Kind(Enum):
    NUMBER = auto()
    TRUTH = auto()
    PLAYER = auto()
    PLAYERS_NUMBER = auto()


class Topic(NamedTuple):
    label: str
    clause: str  # of a sentence
    usual: str = ""  # the value that a new row has
    kind: Kind = Kind.NUMBER


_TOPICS = {
    "period": Topic("Period", "the period is {amount}", ">= 2"),
    "clock": Topic("Time left (s)", "the time left is {amount}", "< 2:00"),
    "margin": Topic("Our lead", "our lead is {amount}", "< 0"),
    "score": Topic("Our score", "our score is {amount}", ">= 1"),
    "their score": Topic("Their score", "their score is {amount}", ">= 1"),
    "team fouls": Topic("Our fouls", "our fouls are {amount}", ">= 4"),
    "their team fouls": Topic("Their fouls", "their fouls are {amount}", ">= 4"),
    "shot clock": Topic("Shot clock (s)", "the shot clock is {amount}", "< 8"),
    "bonus": Topic("We are in the bonus", "we are{no} in the bonus", "true", Kind.TRUTH),
    "their bonus": Topic("They are in the bonus", "they are{no} in the bonus", "true", Kind.TRUTH),
    "on court": Topic("On the court", "No. {shirt} is on the court", kind=Kind.PLAYER),
    "off court": Topic("Off the court", "No. {shirt} is off the court", kind=Kind.PLAYER),
    "fouls": Topic(
        "A player's fouls", "No. {shirt} has {amount} fouls", ">= 4", Kind.PLAYERS_NUMBER
    ),
    "minute": Topic("Minute", "the minute is {amount}", ">= 75"),
    "men short": Topic("Our men sent off", "we have {amount} sent off", ">= 1"),
    "their men short": Topic("Their men sent off", "they have {amount} sent off", ">= 1"),
    "yellow cards": Topic("Our yellow cards", "our yellow cards are {amount}", ">= 3"),
    "their yellow cards": Topic("Their yellow cards", "their yellow cards are {amount}", ">= 3"),
    "on pitch": Topic("On the pitch", "No. {shirt} is on the pitch", kind=Kind.PLAYER),
    "off pitch": Topic("Off the pitch", "No. {shirt} is off the pitch", kind=Kind.PLAYER),
    "booked": Topic("Booked", "No. {shirt} is booked", kind=Kind.PLAYER),
}


class Row(NamedTuple):
    topic: str
    value: str = ""
    shirt: str = ""

    @property
    def is_true(self) -> bool:
        return self.value.lower() in ("true", "yes", "on", "1", "t", "y")


class Amount(NamedTuple):
    """A number of a condition, in its parts, as they are written."""

    sign: str
    first: str
    second: str = ""

    @classmethod
    def of(cls, text: str) -> "Amount":
        text = text.translate(_SPELLINGS).strip()
        if between := re.fullmatch(r"(\S+) +to +(\S+)", text):
            return cls(BETWEEN, *between.groups())
        sign = next((sign for sign in ("<=", ">=", "<", ">") if text.startswith(sign)), "=")
        return cls(sign, text.lstrip("<>= "))

    def __str__(self) -> str:
        if self.sign == BETWEEN:
            return f"{self.first} to {self.second or self.first}"
        return self.first if self.sign == "=" else f"{self.sign} {self.first}"


def topics(sport: Sport) -> dict[str, Topic]:
    fields = (SoccerWhen if sport is SOCCER else BasketballWhen).model_fields
    return {key: _TOPICS[key] for key in map(_plain, fields)}


def span_of(text: str) -> Span | None:
    try:
        return _SPAN.validate_python(text)
    except ValidationError:
        return None


def rows_of(document: Document, phase: str, part: str) -> list[Row]:
    """`part` is "when" or "until". What the schema would refuse is a row too, to be mended."""
    written = _written(document, phase, part)
    return [row for key, value in written.items() for row in _rows(_plain(key), value)]


def new_row(sport: Sport, topic: str, others: list[Row], shirts: list[str]) -> Row:
    """About the first player whom the others do not name."""
    about = topics(sport)[topic]
    if about.kind in (Kind.NUMBER, Kind.TRUTH):
        return Row(topic, about.usual)
    named = {row.shirt for row in others if row.topic == topic}
    return Row(topic, about.usual, next((one for one in shirts if one not in named), "0"))


def set_rows(document: Document, phase: str, part: str, rows: list[Row]) -> None:
    """A key whose rows are unchanged stays as it was written."""
    if not isinstance(document.get("phases", phase), dict):
        raise InputError(f"The phase {quoted(phase)} is missing, or cannot be read.")
    _check(document.sport, rows, rows_of(document, phase, part))
    written, tests = _written(document, phase, part), {}
    spellings = {_plain(key): key for key in written}
    for topic in dict.fromkeys(row.topic for row in rows):
        key, its = spellings.get(topic, topic), [row for row in rows if row.topic == topic]
        tests[key] = written[key] if _rows(topic, written.get(key)) == its else _value(its)
    document.put(("phases", phase, part), tests if tests or part == "when" else None)


def _check(sport: Sport, rows: list[Row], before: list[Row]) -> None:
    if len(rows) > max(MAX_TESTS, len(before)):
        raise InputError(f"There is room for {MAX_TESTS} conditions.")
    for row in (row for row in rows if rows.count(row) > before.count(row)):
        about = topics(sport)[row.topic]
        if sum((other.topic, other.shirt) == (row.topic, row.shirt) for other in rows) > 1:
            raise InputError("That condition is there already.")
        if about.kind in (Kind.NUMBER, Kind.PLAYERS_NUMBER) and span_of(row.value) is None:
            raise InputError("Write a number, such as 4 or -3, or a time, such as 2:00.")


def _written(document: Document, phase: str, part: str) -> dict[str, Any]:
    written = document.get("phases", phase, part)
    return written if isinstance(written, dict) else {}


def _kind(topic: str) -> Kind:
    return _TOPICS[topic].kind if topic in _TOPICS else Kind.NUMBER


def _rows(topic: str, value: Any) -> list[Row]:
    if value is None:
        return []
    if _kind(topic) is Kind.PLAYER:
        shirts = value if isinstance(value, list) else [value]
        return [Row(topic, "", str(shirt).removeprefix("#")) for shirt in shirts]
    if _kind(topic) is Kind.PLAYERS_NUMBER and isinstance(value, dict):
        return [Row(topic, str(span), shirt.removeprefix("#")) for shirt, span in value.items()]
    return [Row(topic, str(value))]


def _value(rows: list[Row]) -> Any:
    if _kind(rows[0].topic) is Kind.PLAYER:
        return [row.shirt for row in rows]
    if _kind(rows[0].topic) is Kind.PLAYERS_NUMBER:
        return {row.shirt: row.value for row in rows}
    return rows[0].value


def _plain(key: str) -> str:
    return key.replace("_", " ")
