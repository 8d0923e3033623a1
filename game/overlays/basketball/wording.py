"""Clocks and periods, as a broadcast writes them."""

import math

TENTHS_BELOW_S = 60.0
SHOT_TENTHS_BELOW_S = 5.0
_SLACK_S = 1e-4  # a stored clock is a float, and 24.000000001 must not read as 25


def game_clock(seconds: float) -> str:
    """Rounded up, so that 0.0 shows only once the time has run out."""
    if _tenths(seconds) < TENTHS_BELOW_S:
        return f"{_tenths(seconds):.1f}"
    whole = math.ceil(seconds - _SLACK_S)
    return f"{whole // 60}:{whole % 60:02}"


def shot_clock(seconds: float) -> str:
    """Empty while it is switched off."""
    if seconds < 0:
        return ""
    if _tenths(seconds) < SHOT_TENTHS_BELOW_S:
        return f"{_tenths(seconds):.1f}"
    return str(math.ceil(seconds - _SLACK_S))


def period_name(period: int, regulation: int) -> str:
    extra = period - regulation
    if extra > 0:
        return "OT" if extra == 1 else f"{extra}OT"
    return ordinal(period)


def ordinal(number: int) -> str:
    """Up to the twentieth."""
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"


def _tenths(seconds: float) -> float:
    return max(math.ceil((seconds - _SLACK_S) * 10), 0) / 10
