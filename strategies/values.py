"""The kinds of value in a strategy file. A validator's ValueError holds the mend."""

import re
import unicodedata
from enum import IntEnum
from typing import Annotated, Any

from PIL import ImageColor
from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer

from sim_core.planning.playbook import Allocation, Metric, PassKind, Realization
from strategies.problems import suggestion

ROLES = 5
MAX_METRES = 10_000.0
MAX_SECONDS = 3_600.0
_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


class Hand(IntEnum):
    RIGHT = 0
    LEFT = 1


def letters(text: str) -> str:
    """A word without its case, spaces and hyphens, for comparing."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).lower())


def word_for(member: IntEnum) -> str:
    return member.name.lower().replace("_", "-")


def _one_of(choices: type[IntEnum]) -> BeforeValidator:
    def member(value: Any) -> IntEnum:
        if isinstance(value, choices):
            return value
        for choice in choices:
            if letters(str(value)) == letters(choice.name):
                return choice
        raise ValueError(suggestion(str(value), map(word_for, choices)))

    return BeforeValidator(member)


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


def _role(value: Any) -> int:
    if str(value) not in map(str, range(1, ROLES + 1)):
        raise ValueError(f"Use a role from 1 to {ROLES}.")
    return int(value)


def _role_or_decimal(value: Any) -> int:
    return _role(str(value).removesuffix(".0"))


def _pair(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("Write two numbers in brackets, with decimal points, as in [4.5, 2].")
    return value


Text = Annotated[str, AfterValidator(_text)]
Colour = Annotated[str, BeforeValidator(_colour)]
OptionalColour = Annotated[str | None, BeforeValidator(_colour)]  # may be left out, but not empty
RoleKey = Annotated[int, BeforeValidator(_role)]  # one spelling, so that a repeat is noticed
RoleNumber = Annotated[int, BeforeValidator(_role_or_decimal)]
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
PassWord = Annotated[PassKind, _one_of(PassKind), _AS_WORD]
HandWord = Annotated[Hand, _one_of(Hand), _AS_WORD]
