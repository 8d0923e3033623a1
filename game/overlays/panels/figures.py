"""A measure with both teams' figures, as it is written and as a bar shows it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sim_core.statistics import BoxScore

UNKNOWN = "–"


class Figure(NamedTuple):
    label: str
    home: str
    away: str
    sizes: tuple[float, float] = (0.0, 0.0)  # for the bars


def counted(label: str, home: float, away: float, *, unit: str = "") -> Figure:
    return Figure(label, f"{home:.0f}{unit}", f"{away:.0f}{unit}", (round(home), round(away)))


def from_box(box: BoxScore, **labels: str) -> list[Figure]:
    """For each field of the teams' lines that is given a label."""
    return [
        Figure(label, UNKNOWN, UNKNOWN)
        if name in box.uncounted
        else counted(label, getattr(box.home, name), getattr(box.away, name))
        for name, label in labels.items()
    ]


def rates(label: str, home: float | None, away: float | None) -> Figure:
    return Figure(label, percent(home), percent(away), (round(home or 0, 2), round(away or 0, 2)))


def split(label: str, shares: tuple[float, float] | None) -> Figure:
    """Two shares of a whole, which add up to 100% after rounding too."""
    home = None if shares is None else round(100 * shares[0]) / 100
    return rates(label, home, None if home is None else 1 - home)


def shooting(label: str, box: BoxScore, made: str, tried: str) -> Figure:
    def figure(line: Any) -> tuple[str, float]:
        scored, attempts = getattr(line, made), getattr(line, tried)
        return f"{scored}/{attempts}", scored / (attempts or 1)

    (home, home_rate), (away, away_rate) = figure(box.home), figure(box.away)
    return Figure(label, home, away, (home_rate, away_rate))


def percent(share: float | None) -> str:
    return UNKNOWN if share is None else f"{share:.0%}"


def percentages(shares: Sequence[float]) -> list[str]:
    """Of a whole. The largest remainders are rounded up, so that they add up to 100%."""
    if not any(shares):
        return [UNKNOWN] * len(shares)
    whole = [int(100 * share) for share in shares]
    by_remainder = sorted(range(len(shares)), key=lambda at: whole[at] - 100 * shares[at])
    raised = by_remainder[: 100 - sum(whole)]
    return [f"{each + (at in raised)}%" for at, each in enumerate(whole)]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
