"""One player of a squad, with nothing left unsaid but perhaps his minutes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from strategies.basketball.parts import Skills
from strategies.values import Hand

AVERAGE = 0.5
SKILLS = tuple(Skills.model_fields)


@dataclass(frozen=True)
class Member:
    name: str
    number: int
    height: float  # m
    hand: Hand = Hand.RIGHT
    skills: Mapping[str, float] = field(default_factory=lambda: dict.fromkeys(SKILLS, AVERAGE))
    minutes: float | None = None  # None: by his place in the pecking order
