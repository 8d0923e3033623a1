"""The kinds of value in a strategy file. A validator's ValueError holds the mend.

Beside a validator stands what editors are told of it, for `json_schema.py`.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, Any, TypeVar

from PIL import ImageColor
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
)
from pydantic_core import CoreSchema, core_schema

from sim_core.basketball.attacking.attack import SetPiece
from sim_core.planning.playbook import Allocation, Cue, Metric, PassKind, Realization
from strategies.problems import suggestion
from strategies.sports import BASKETBALL, SPORTS, Sport

MAX_METRES = 10_000.0
MAX_SECONDS = 3_600.0
HIGHEST_NUMBER = 99  # on a shirt
SHORTEST, TALLEST = 1.5, 2.4  # m
BY_SPORT = "x-by-sport"  # in a JSON Schema that is being made: one for each sport's name
_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_FULL_WIDTH = {ord("！") + place: ord("!") + place for place in range(ord("~") - ord(" "))}
E = TypeVar("E", bound=IntEnum)


class Hand(IntEnum):
    RIGHT = 0
    LEFT = 1


def letters(text: str) -> str:
    """A word without its case, spaces and hyphens, for comparing."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).lower())


def narrow(text: str) -> str:
    """With ASCII for the full-width digits and signs of an East Asian keyboard."""
    return text.translate(_FULL_WIDTH)


def word_for(member: IntEnum) -> str:
    return member.name.lower().replace("_", "-")


def meaning(value: Any, words: Mapping[str, E]) -> E:
    for word, member in words.items():
        if value is member or letters(str(value)) == letters(word):
            return member
    raise ValueError(suggestion(str(value), words))


@dataclass(frozen=True, eq=False)
class Words:
    """Annotates a value that is one of some words, in any case and with any hyphens."""

    meanings: Mapping[str, IntEnum]

    @classmethod
    def of(cls, choices: type[IntEnum]) -> "Words":
        return cls({word_for(choice): choice for choice in choices})

    def __get_pydantic_core_schema__(self, *_: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda value: meaning(value, self.meanings),
            serialization=core_schema.plain_serializer_function_ser_schema(word_for),
        )

    def __get_pydantic_json_schema__(self, *_: Any) -> dict[str, Any]:
        return {
            "enum": list(dict.fromkeys([*self.meanings, *map(word_for, self.meanings.values())]))
        }


def by_sport(schema_in: Callable[[Sport], Any]) -> WithJsonSchema:
    return WithJsonSchema({BY_SPORT: {name: schema_in(sport) for name, sport in SPORTS.items()}})


def one_or_list(item: dict[str, Any]) -> WithJsonSchema:
    return WithJsonSchema({"anyOf": [item, {"type": "array", "items": item}]})


def keys_to(last: int) -> dict[str, Any]:
    """JSON has only text for keys."""
    return {"enum": [str(number) for number in range(1, last + 1)]}


def squad_place(starters: int, squad: int, rest: str) -> BeforeValidator:
    """A key under `players`. `rest` is the sport's word for those who do not start."""

    def place(value: Any) -> int:
        if str(value) not in map(str, range(1, squad + 1)):
            mend = f"Use 1 to {starters} for the starters and {starters + 1} to {squad} for {rest}"
            raise ValueError(f"{mend}; a shirt's number goes under `number`.")
        return int(value)

    return BeforeValidator(place)


def shirt_number(value: Any) -> int | None:
    """From 7, 07, #7 or 7.0."""
    match = re.fullmatch(r"#? ?([0-9]{1,2})(?:[.,]0+)?", str(value).strip())
    return int(match[1]) if match else None


def one_line(text: str) -> str:
    """Text that is safe to print and to draw."""
    return _CONTROLS.sub(" ", text).strip()


def _text(text: str) -> str:
    if line := one_line(text):
        return line
    raise ValueError("Write some text.")


def _colour(value: Any) -> str:
    try:
        red, green, blue = ImageColor.getrgb(str(value).strip())[:3]
        return "#" + bytes((red, green, blue)).hex()
    except ValueError:
        mend = 'Write a name such as navy, or "#1d3f8f" in quotes: a bare # starts a comment.'
        raise ValueError(mend) from None


def _sport(info: ValidationInfo) -> Sport:
    """A strategy is validated with its sport as the context."""
    return info.context or BASKETBALL


def _pass_kind(value: Any, info: ValidationInfo) -> PassKind:
    return meaning(value, _sport(info).pass_kinds)


def _in_basketball(value: Any, info: ValidationInfo) -> Any:
    if _sport(info) is not BASKETBALL:
        raise ValueError("Delete it: only basketball has this key.")
    return value


def _set_piece(value: Any) -> IntEnum:
    if letters(str(value)) in ("corner", "freekick", "goalkick", "kickoff"):
        raise ValueError("That is for soccer, not basketball: use throw-in or break.")
    return meaning(value, _SET_PIECES)


def _role(value: Any, info: ValidationInfo) -> int:
    roles = _sport(info).roles
    if str(value) not in map(str, range(1, roles + 1)):
        raise ValueError(f"Use a role from 1 to {roles}.")
    return int(value)


def _role_or_decimal(value: Any, info: ValidationInfo) -> int:
    return _role(str(value).removesuffix(".0"), info)


def listed(value: Any) -> Any:
    """One thing may stand for a list of one."""
    return value if isinstance(value, list | tuple) else [value]


def _shirt(value: Any) -> int:
    if not re.fullmatch(r"#?[0-9]{1,2}", str(value)):  # as a key, 7.0 would hide a repeat of 7
        raise ValueError(f"Write a shirt number, from 0 to {HIGHEST_NUMBER}.")
    return int(str(value).removeprefix("#"))


def _pair(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("Write two numbers in brackets, with decimal points, as in [4.5, 2].")
    return value


ANY_TEXT = {"type": ["string", "number"]}  # a map may be called 1
ANY_SHIRT = {"type": ["integer", "string"], "minimum": 0, "maximum": HIGHEST_NUMBER}
_STRING = WithJsonSchema({"type": "string"})
_ROLE_KEYS = by_sport(lambda sport: keys_to(sport.roles))
_ROLES = by_sport(lambda sport: {"type": "integer", "minimum": 1, "maximum": sport.roles})

Text = Annotated[str, AfterValidator(_text), WithJsonSchema(ANY_TEXT)]
Colour = Annotated[str, BeforeValidator(_colour)]
OptionalColour = Annotated[str | None, BeforeValidator(_colour), _STRING]  # left out, but not empty
RoleKey = Annotated[int, BeforeValidator(_role), _ROLE_KEYS]  # one spelling, so a repeat is noticed
RoleNumber = Annotated[int, BeforeValidator(_role_or_decimal), _ROLES]
Names = Annotated[tuple[Text, ...], BeforeValidator(listed), one_or_list(ANY_TEXT)]
ShirtNumber = Annotated[int, BeforeValidator(_shirt), WithJsonSchema(ANY_SHIRT)]
Shirts = Annotated[tuple[ShirtNumber, ...], BeforeValidator(listed), one_or_list(ANY_SHIRT)]
Share = Annotated[float, Field(ge=0, le=1)]
Seconds = Annotated[float, Field(ge=0, le=MAX_SECONDS)]
_Coordinate = Annotated[float, Field(ge=-MAX_METRES, le=MAX_METRES)]
_Length = Annotated[float, Field(gt=0, le=MAX_METRES)]
Point = Annotated[tuple[_Coordinate, _Coordinate], BeforeValidator(_pair)]
Size = Annotated[tuple[_Length, _Length], BeforeValidator(_pair)]

_AS_WORD = PlainSerializer(word_for)
_SET_PIECES = Words.of(SetPiece).meanings
_DEEDS = {word_for(cue).replace("-", " "): cue for cue in Cue if cue not in (Cue.NONE, Cue.OPEN)}
_PASS_KINDS = by_sport(lambda sport: {"enum": list(sport.pass_kinds)})
AllocationWord = Annotated[Allocation, Words.of(Allocation)]
MetricWord = Annotated[Metric, Words.of(Metric)]
RealizationWord = Annotated[Realization, Words.of(Realization)]
HandWord = Annotated[Hand, Words.of(Hand)]
DeedWord = Annotated[Cue, Words(_DEEDS)]
PassWord = Annotated[PassKind, BeforeValidator(_pass_kind), _AS_WORD, _PASS_KINDS]
SetPieceWord = Annotated[
    IntEnum, PlainValidator(_set_piece), _AS_WORD, WithJsonSchema({"enum": list(_SET_PIECES)})
]
BASKETBALL_ONLY = BeforeValidator(_in_basketball)
