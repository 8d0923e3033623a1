"""A soccer coach's words for restarts and for how much of something he wants."""

from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer

from sim_core.recording.events import Restart
from strategies.values import letters, meaning, word_for

VERY_LOW, LOW, MEDIUM, HIGH, VERY_HIGH = 0.05, 0.2, 0.5, 0.8, 0.95
_RESTARTS = {
    "corner": Restart.CORNER,
    "free kick": Restart.FREE_KICK,
    "throw-in": Restart.THROW_IN,
    "goal kick": Restart.GOAL_KICK,
    "kick-off": Restart.KICK_OFF,
    "none": Restart.NONE,
}

RestartWord = Annotated[
    Restart, BeforeValidator(lambda value: meaning(value, _RESTARTS)), PlainSerializer(word_for)
]


def dial(little: str, much: str) -> BeforeValidator:
    """A number from 0 to 1, or a word: the dial's own two, or low, medium and high."""
    levels = {"medium": MEDIUM, "normal": MEDIUM, "mixed": MEDIUM}
    for words, plain, very in (((little, "low"), LOW, VERY_LOW), ((much, "high"), HIGH, VERY_HIGH)):
        for word in words:
            levels |= {letters(word): plain, letters(f"very {word}"): very}
    mend = f"Write a number from 0 to 1, such as 0.6, or one of: {little}, medium, {much}."

    def level(value: Any) -> float:
        try:
            number = float(str(value))
        except ValueError:
            number = levels.get(letters(str(value)), -1.0)
        if not 0.0 <= number <= 1.0:
            raise ValueError(mend)
        return number

    return BeforeValidator(level)
