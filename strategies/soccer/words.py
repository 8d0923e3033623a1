"""A soccer coach's words for restarts and for how much of something he wants."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from pydantic_core import CoreSchema, core_schema

from sim_core.recording.events import Restart
from strategies.values import Words, letters

VERY_LOW, LOW, MEDIUM, HIGH, VERY_HIGH = 0.05, 0.2, 0.5, 0.8, 0.95
_RESTARTS = {
    "corner": Restart.CORNER,
    "free kick": Restart.FREE_KICK,
    "throw-in": Restart.THROW_IN,
    "goal kick": Restart.GOAL_KICK,
    "kick-off": Restart.KICK_OFF,
    "none": Restart.NONE,
}

RestartWord = Annotated[Restart, Words(_RESTARTS)]


@dataclass(frozen=True)
class Dial:
    """Annotates a number from 0 to 1, or a word: the dial's own two, or low, medium and high."""

    little: str
    much: str

    @cached_property
    def _levels(self) -> dict[str, float]:
        levels = {"medium": MEDIUM, "normal": MEDIUM, "mixed": MEDIUM}
        for word in (self.little, "low"):
            levels |= {word: LOW, f"very {word}": VERY_LOW}
        for word in (self.much, "high"):
            levels |= {word: HIGH, f"very {word}": VERY_HIGH}
        return levels

    def _level(self, value: Any) -> float:
        with suppress(ValueError):
            if 0.0 <= (number := float(str(value))) <= 1.0:
                return number
        for word, level in self._levels.items():
            if letters(word) == letters(str(value)):
                return level
        words = f"{self.little}, medium, {self.much}"
        raise ValueError(f"Write a number from 0 to 1, such as 0.6, or one of: {words}.")

    def __get_pydantic_core_schema__(self, *_: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self._level)

    def __get_pydantic_json_schema__(self, *_: Any) -> dict[str, Any]:
        number = {"type": "number", "minimum": 0, "maximum": 1}
        return {"anyOf": [number, {"enum": list(self._levels)}]}
