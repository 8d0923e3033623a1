"""The kinds of value in a strategy file. A validator's ValueError holds the mend."""

import re
import unicodedata
from collections.abc import Mapping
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
)

from sim_core.basketball.attacking.attack import SetPiece
from sim_core.planning.playbook import Allocation, Cue, Metric, PassKind, Realization
from strategies.problems import suggestion
from strategies.sports import BASKETBALL, Sport

MAX_METRES = 10_000.0
MAX_SECONDS = 3_600.0
_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
E = TypeVar("E", bound=IntEnum)


class Hand(IntEnum):
    RIGHT = 0
    LEFT = 1


def letters(text: str) -> str:
    """A word without its case, spaces and hyphens, for comparing."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).lower())


def word_for(member: IntEnum) -> str:
    return member.name.lower().replace("_", "-")


def meaning(value: Any, words: Mapping[str, E]) -> E:
    for word, member in words.items():
        if value is member or letters(str(value)) == letters(word):
            return member
    raise ValueError(suggestion(str(value), words))


def _one_of(choices: type[IntEnum]) -> BeforeValidator:
    words = {word_for(choice): choice for choice in choices}
    return BeforeValidator(lambda value: meaning(value, words))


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


def _set_piece(value: Any) -> SetPiece:
    if letters(str(value)) in ("corner", "freekick", "goalkick", "kickoff"):
        raise ValueError("That is for soccer, not basketball: use throw-in or break.")
    return meaning(value, {word_for(piece): piece for piece in SetPiece})


def _role(value: Any, info: ValidationInfo) -> int:
    roles = _sport(info).roles
    if str(value) not in map(str, range(1, roles + 1)):
        raise ValueError(f"Use a role from 1 to {roles}.")
    return int(value)


def _role_or_decimal(value: Any, info: ValidationInfo) -> int:
    return _role(str(value).removesuffix(".0"), info)


def _listed(value: Any) -> Any:
    """One thing may stand for a list of one."""
    return value if isinstance(value, list | tuple) else [value]


def _shirt(value: Any) -> int:
    if not re.fullmatch(r"#?[0-9]{1,2}", str(value)):
        raise ValueError("Write a shirt number, from 0 to 99.")
    return int(str(value).removeprefix("#"))


def _pair(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("Write two numbers in brackets, with decimal points, as in [4.5, 2].")
    return value


Text = Annotated[str, AfterValidator(_text)]
Colour = Annotated[str, BeforeValidator(_colour)]
OptionalColour = Annotated[str | None, BeforeValidator(_colour)]  # may be left out, but not empty
RoleKey = Annotated[int, BeforeValidator(_role)]  # one spelling, so that a repeat is noticed
RoleNumber = Annotated[int, BeforeValidator(_role_or_decimal)]
Names = Annotated[tuple[Text, ...], BeforeValidator(_listed)]
ShirtNumber = Annotated[int, BeforeValidator(_shirt)]
Shirts = Annotated[tuple[ShirtNumber, ...], BeforeValidator(_listed)]
Share = Annotated[float, Field(ge=0, le=1)]
Seconds = Annotated[float, Field(ge=0, le=MAX_SECONDS)]
_Coordinate = Annotated[float, Field(ge=-MAX_METRES, le=MAX_METRES)]
_Length = Annotated[float, Field(gt=0, le=MAX_METRES)]
Point = Annotated[tuple[_Coordinate, _Coordinate], BeforeValidator(_pair)]
Size = Annotated[tuple[_Length, _Length], BeforeValidator(_pair)]

_AS_WORD = PlainSerializer(word_for)
AllocationWord = Annotated[Allocation, _one_of(Allocation), _AS_WORD]
MetricWord = Annotated[Metric, _one_of(Metric), _AS_WORD]
RealizationWord = Annotated[Realization, _one_of(Realization), _AS_WORD]
PassWord = Annotated[PassKind, BeforeValidator(_pass_kind), _AS_WORD]
SetPieceWord = Annotated[IntEnum, PlainValidator(_set_piece), _AS_WORD]
_DEEDS = {word_for(cue).replace("-", " "): cue for cue in Cue if cue not in (Cue.NONE, Cue.OPEN)}
DeedWord = Annotated[Cue, BeforeValidator(lambda value: meaning(value, _DEEDS)), _AS_WORD]
BASKETBALL_ONLY = BeforeValidator(_in_basketball)
HandWord = Annotated[Hand, _one_of(Hand), _AS_WORD]
