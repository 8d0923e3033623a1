"""The words of a defence table. Those of Otranto's figure 6.7 are understood too."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from sim_core.basketball.defending.areas import Zone
from sim_core.basketball.defending.marking import Direction, Gaze
from strategies.values import letters

ON_BALL = -1  # in place of the zone of a defender's man


class Sides(IntEnum):
    SAME = 0
    OPPOSITE = 1
    ANY = 2


@dataclass(frozen=True)
class Vocabulary:
    spellings: dict[int, tuple[str, ...]]  # by meaning; the first is the one to suggest

    def words(self) -> list[str]:
        return [spellings[0] for spellings in self.spellings.values()]

    def word(self, meaning: int) -> str:
        return self.spellings[meaning][0]

    def meaning(self, text: str) -> int | None:
        return self._meanings.get(letters(text))

    @cached_property
    def _meanings(self) -> dict[str, int]:
        return {letters(word): key for key, words in self.spellings.items() for word in words}


AREAS = Vocabulary(
    {
        Zone.HOME: ("home", "back court"),
        Zone.TOP_KEY: ("top key", "TK"),
        Zone.SHORT_TOP_KEY: ("short top key", "STK"),
        Zone.PAINT_CENTRE: ("paint centre", "paint center", "PC"),
        Zone.WING: ("wing", "W"),
        Zone.SHORT_WING: ("short wing", "SW"),
        Zone.CORNER: ("corner", "C"),
        Zone.SHORT_CORNER: ("short corner", "SC"),
        Zone.PAINT_SIDE: ("paint side", "PS"),
    }
)
TARGETS = Vocabulary({ON_BALL: ("ball",), **AREAS.spellings})
SIDES = Vocabulary({Sides.SAME: ("same",), Sides.OPPOSITE: ("opposite",), Sides.ANY: ("any", "-")})
DIRECTIONS = Vocabulary(
    {
        Direction.BASKET: ("basket", "cover basket"),
        Direction.BALL: ("ball", "cover ball"),
        Direction.CENTRE: ("centre", "center", "cover centre", "cover center"),
        Direction.PAINT: ("paint", "cover paint", "along paint"),
        Direction.THREE_POINT_LINE: ("arc", "three-point line", "cover 3 pts", "along 3 pts"),
    }
)
GAZES = Vocabulary(
    {
        Gaze.TARGET: ("target", "look target"),
        Gaze.BALL: ("ball", "look ball"),
        Gaze.SIDELINE: ("sideline", "look sideline"),
        Gaze.END_LINE: ("end line", "look end line"),
        Gaze.BOTH: ("both", "look both"),
    }
)
NAMED_DISTANCES = {"none": 0.0, "min": 0.5, "med": 1.0, "large": 2.0}  # m
