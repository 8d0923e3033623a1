"""A server's parameters, which a log may lack or have damaged."""

from collections.abc import Mapping
from typing import Any


def figure(
    parameters: Mapping[str, Any], name: str, usual: float, low: float, high: float
) -> float:
    """The parameter if it is a number from `low` to `high`, or else what is `usual`."""
    try:
        value = float(parameters[name])
    except (KeyError, TypeError, ValueError, OverflowError):
        return usual
    return value if low <= value <= high else usual
