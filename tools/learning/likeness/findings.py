"""What a study of likeness finds: all that its page, its table and its JSON are made from."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from tools.estimates import Estimate
from tools.learning.likeness.outcomes import Outcomes
from tools.learning.likeness.profiles import Likeness, Profile, compared


class Who(StrEnum):
    """Whose play a Profile is of."""

    HELD_OUT = "held_out"
    TAUGHT = "taught"
    CHOICES = "learned_choices"
    PLAYED = "learned_play"
    BUILT_IN = "built_in"
    RIVAL = "rival"
    RANDOM = "random"


TITLES = {
    Who.HELD_OUT: "Teacher, held out",
    Who.TAUGHT: "Teacher, as taught",
    Who.CHOICES: "Learned, held-out choices",
    Who.PLAYED: "Learned, simulated play",
    Who.BUILT_IN: "Built-in AI",
    Who.RIVAL: "Rival style",
    Who.RANDOM: "Random",
}
MEASURES = {
    "pass_length": "Pass length",
    "pass_direction": "Pass direction",
    "fingerprint": "Fingerprint",
}


class Foresight(NamedTuple):
    """Held-out log-likelihood of a move's direction, in bits a move over a uniform guess."""

    learned: Estimate
    last_direction: Estimate  # by a table of what followed each direction in the taught part
    zone: Estimate  # likewise, for each of the twelve zones


class Found(NamedTuple):
    """Where the decisions on the ball came from. All are shares of all the decisions."""

    decisions: int
    from_graph: float  # the rest were left to the built-in player
    by_source: dict[str, float]
    by_level: dict[str, float]


class Play(NamedTuple):
    """How a simulated team did."""

    outcomes: Outcomes
    to_teacher: Estimate  # `distance_between` its play and the held-out play
    to_rival: Estimate | None


class Point(NamedTuple):
    """On a learning curve."""

    minutes: float  # of the recordings, watched from their start
    decisions: int  # on the ball, in those minutes
    bits: Estimate
    from_graph: float  # of the held-out decisions
    play: Play | None


class Setting(NamedTuple):
    """The simulated matches."""

    rules: str
    opponent: str
    rival: str | None
    matches: int
    minutes: float  # of a half
    watched: int  # of the matches: those whose passes and moves are counted
    players: str
    seed: int


@dataclass(frozen=True)
class Findings:
    teacher: str
    taught: list[str]  # each part of a recording, in words
    held_out: list[str]
    setting: Setting | None  # None if nothing was simulated
    profiles: dict[Who, Profile]
    foresight: Foresight
    found: dict[Who, Found]
    teacher_outcomes: Outcomes
    built_in: Play | None
    curve: list[Point]  # the last has learned from all that was taught

    @property
    def likeness(self) -> dict[Who, dict[str, Likeness]]:
        """Of everyone else to the held-out play, by each of the MEASURES."""
        truth = self.profiles[Who.HELD_OUT]
        others = (who for who in Who if who in self.profiles and who != Who.HELD_OUT)
        return {who: compared(truth, self.profiles[who]) for who in others}
