"""Telling two shirts apart. Colours are written #rrggbb."""

import math

from sim_core.recording.header import Side

_TOO_ALIKE = 0.36  # distance in the weighted colour cube, where black to white is 1
_WEIGHTS = (0.3, 0.5, 0.2)  # the eye is keenest in green


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def clashes(one: str, other: str) -> bool:
    pairs = zip(_WEIGHTS, _channels(one), _channels(other), strict=True)
    return math.sqrt(sum(weight * (a - b) ** 2 for weight, a, b in pairs)) < _TOO_ALIKE


def visitors_kit(home: Side, first: Side, change: Side) -> Side:
    """In whichever of their two kits does not clash, or failing both, in white or black."""
    for kit in (first, change):
        if not clashes(home.shirt, kit.shirt):
            return kit
    return first.model_copy(update={"shirt": opposite_of(home.shirt), "trim": first.shirt})


def opposite_of(colour: str) -> str:
    """White or black, whichever stands out more against it."""
    lightness = sum(w * channel for w, channel in zip(_WEIGHTS, _channels(colour), strict=True))
    return "#ffffff" if lightness < 0.5 else "#000000"
