"""What one cell of a roster may say. A ValueError holds the mend."""

import re

from strategies.basketball.parts import LONGEST_GAME
from strategies.values import HIGHEST_NUMBER, SHORTEST, TALLEST, Hand, letters, shirt_number

_INCH = 0.0254  # m
_INCHES_IN_A_FOOT = 12
_UNITS = {"m": 1.0, "cm": 0.01, "in": _INCH}  # no height is plausible in two of them
_DECIMAL = r"(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?"
_FEET_AND_INCHES = re.compile(rf"([4-7]) ?(?:'|ft\.?|feet|foot|-| ) ?-?({_DECIMAL})? ?(?:in)?")
_METRES_AND_CENTIMETRES = re.compile(r"([12]) ?m ?([0-9]{2})")
_ONE_UNIT = re.compile(rf"({_DECIMAL}) ?(m|cm|in)?")
_HANDS = {"right": Hand.RIGHT, "r": Hand.RIGHT, "left": Hand.LEFT, "l": Hand.LEFT}


def number(cell: str) -> int:
    if (worn := shirt_number(cell)) is None:
        raise ValueError(f"Write a shirt number from 0 to {HIGHEST_NUMBER}.")
    return worn


def height(cell: str) -> float:
    """In metres."""
    text = re.sub(r"''|[\"”″]|inch(es)?|in\.", "in", cell.lower().replace(",", "."))
    text = re.sub("[–−]", "-", re.sub("[’‘′´`]", "'", text))
    readings = []
    if match := _FEET_AND_INCHES.fullmatch(text):
        inches = float(match[2] or 0)
        if inches < _INCHES_IN_A_FOOT:
            readings = [(_INCHES_IN_A_FOOT * int(match[1]) + inches) * _INCH]
    elif match := _METRES_AND_CENTIMETRES.fullmatch(text):
        readings = [float(f"{match[1]}.{match[2]}")]
    elif match := _ONE_UNIT.fullmatch(text):
        readings = [float(match[1]) * _UNITS[unit] for unit in _UNITS if match[2] in (None, unit)]
    for metres in readings:
        if SHORTEST <= round(metres, 3) <= TALLEST:
            return round(metres, 3)
    raise ValueError(
        f"Write a height from {SHORTEST:g} to {TALLEST:g} m, as 1.98, 198 or 6'6\""
        " (a spreadsheet may turn 6-6 into a date)."
    )


def hand(cell: str) -> Hand:
    word = letters(cell).removesuffix("handed")
    if word not in _HANDS:
        raise ValueError("Write right or left.")
    return _HANDS[word]


def skill(cell: str) -> float:
    value = _decimal(cell.removesuffix("%"))
    if value is not None and (share := value / 100 if cell.endswith("%") else value) <= 1:
        return share
    raise ValueError("Write a number from 0 to 1, where 0.5 is an average professional.")


def foot(cell: str) -> Hand:
    return hand(letters(cell).removesuffix("footed"))


def minutes(cell: str) -> float:
    clock = re.fullmatch(r"([0-9]{1,2}):([0-5][0-9])", cell)
    value = int(clock[1]) + int(clock[2]) / 60 if clock else _decimal(cell)
    if value is None or value > LONGEST_GAME:
        raise ValueError(f"Write minutes from 0 to {LONGEST_GAME:g}, or leave it empty.")
    return value


def _decimal(cell: str) -> float | None:
    text = cell.strip().lower().replace(",", ".")
    return float(text) if re.fullmatch(rf"\+?{_DECIMAL}", text) else None
