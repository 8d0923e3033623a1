"""The lab's findings in plain words."""

import os
import shlex
import subprocess

from tools.lab.findings import Comparison, Example, Figure
from tools.sports import SPORTS

FEWEST_MATCHES = 10  # for a verdict


def unit_of(sport: str) -> str:
    return "goals" if sport == "soccer" else "points"


def digits_of(sport: str) -> int:
    """For a margin."""
    return 2 if sport == "soccer" else 1


def with_interval(figure: Figure, form: str) -> str:
    value = format(figure.value, form)
    if figure.interval is None:
        return value
    return "{} ({} to {})".format(value, *(format(end, form) for end in figure.interval))


def verdict_on(first: str, second: str, margin: Figure, matches: int, sport: str) -> str:
    unit, form = unit_of(sport), f".{digits_of(sport)}f"
    if margin.interval is None or matches < FEWEST_MATCHES:
        return f"Too few matches to tell {first} from {second}: play {FEWEST_MATCHES} or more."
    size, (low, high) = margin.value, margin.interval
    if size < 0:
        first, second, size, low, high = second, first, -size, -high, -low
    if low > 0:
        return (
            f"{first} is better than {second}, by {size:{form}} {unit} a match. The difference is "
            f"real: its 95% interval, {low:{form}} to {high:{form}}, is clear of zero."
        )
    if high == 0:
        return f"{first} and {second} came out level in every pair of matches."
    return (
        f"No real difference shows between {first} and {second}. {first} leads by {size:{form}} "
        f"{unit} a match, but the truth may be anything from {low:+{form}} to {high:+{form}}."
    )


def verdict_on_tuning(gain: Figure, matches: int, sport: str) -> str:
    if gain.interval is None or matches < FEWEST_MATCHES:
        return f"Too few matches to tell whether it gains: play {FEWEST_MATCHES} or more."
    size = f"{with_interval(gain, f'+.{digits_of(sport)}f')} {unit_of(sport)} a match"
    if gain.interval[0] > 0:
        return f"Tuning gains {size} on fresh seeds. The gain is real."
    if gain.interval[1] < 0:
        return f"Tuning loses: {size} on fresh seeds. Keep the original."
    return f"No real gain shows: {size} on fresh seeds. More matches would tell more."


def watch_command(comparison: Comparison, example: Example) -> str:
    """Quoted for this system's shell."""
    words = ["sideline", "watch", comparison.sport, "--home", example.home, "--away", example.away]
    if comparison.rules != SPORTS[comparison.sport].rules[0]:
        words += ["--rules", comparison.rules]
    if comparison.minutes is not None:
        words += ["--minutes", repr(comparison.minutes).removesuffix(".0")]
    words += ["--seed", str(example.seed), "--at", f"{example.time:.0f}"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
