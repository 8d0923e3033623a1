"""A condition's numbers as a coach writes them: `4`, `">= 4"`, `"< 2:00"` or `-3 to 0`."""

import math
import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from strategies.values import ANY_TEXT

_NUMBER = r"[-+]?[0-9]{1,6}(?::[0-5][0-9]|\.[0-9]{1,6})?"
_COMPARISON = re.compile(rf"(<=|>=|<|>|==?|) *({_NUMBER})")
_BETWEEN = re.compile(rf"({_NUMBER}) +to +({_NUMBER})")
_SIGNS = str.maketrans({"\u2264": "<=", "\u2265": ">=", "\u2212": "-"})
_MEND = 'Write a number, a comparison in quotes such as ">= 4" or "< 2:00", or a range: -3 to 0.'


@dataclass(frozen=True)
class Span:
    low: float  # both ends are included
    high: float
    text: str


def _span(value: Any) -> Span:
    if isinstance(value, Span):
        return value
    text = str(value).translate(_SIGNS).strip()
    if between := _BETWEEN.fullmatch(text):
        low, high = sorted(map(_number, between.groups()))
        return Span(low, high, text)
    if not (comparison := _COMPARISON.fullmatch(text)):
        raise ValueError(_MEND)
    sign, number = comparison[1], _number(comparison[2])
    low, high = {
        "<": (-math.inf, math.nextafter(number, -math.inf)),
        "<=": (-math.inf, number),
        ">": (math.nextafter(number, math.inf), math.inf),
        ">=": (number, math.inf),
    }.get(sign, (number, number))
    return Span(low, high, text)


def _number(text: str) -> float:
    minutes, colon, seconds = text.partition(":")
    if not colon:
        return float(text)
    return math.copysign(60.0 * abs(float(minutes)) + float(seconds), float(minutes))


SpanWord = Annotated[
    Span, PlainValidator(_span), PlainSerializer(lambda span: span.text), WithJsonSchema(ANY_TEXT)
]
