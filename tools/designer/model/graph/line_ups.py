"""Pictures to start a play from. The first of each sport is the default."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from strategies.sports import BASKETBALL, SOCCER


class LineUp(NamedTuple):
    name: str
    ball: int
    places: Mapping[int, complex]  # by role
    restart: str | None = None
    size: complex | None = None  # of each ellipse, if it is not the default
    reward: float = 0.4

    def as_map(self) -> dict[str, Any]:
        size = {"size": self.size} if self.size else {}
        return {
            **({"restart": self.restart} if self.restart else {}),
            "reward": self.reward,
            "ball": self.ball,
            "roles": {role: {"at": complex(at), **size} for role, at in self.places.items()},
        }


def _five(*places: complex) -> dict[int, complex]:
    return dict(enumerate(places, 1))


_OPEN = 18 + 16j  # m: in open play, a soccer team is never just where it was drawn

LINE_UPS = {
    BASKETBALL.name: (
        LineUp("Five out", 1, _five(4.9, 7.3 - 5.6j, 7.3 + 5.6j, 13 - 7.15j, 13 + 7.15j)),
        LineUp("Four out", 1, _five(5.4 + 2.6j, 10 - 7j, 10 + 7j, 5.4 - 2.6j, 12.2 - 2.8j)),
        LineUp("Horns", 1, _five(4.9, 13 - 7.15j, 13 + 7.15j, 8.5 - 2.4j, 8.5 + 2.4j)),
        LineUp("One-four high", 1, _five(4.9, 8.5 - 6.3j, 8.5 + 6.3j, 8.5 - 2.4j, 8.5 + 2.4j)),
        LineUp(
            "Baseline throw-in",
            3,
            _five(8.5 + 2.4j, 8.5 - 2.4j, 14.8 + 3j, 12.2 - 2.8j, 12.2 + 2.8j),
            "throw-in",
        ),
        LineUp(
            "Sideline throw-in",
            3,
            _five(8.5 + 2.4j, 12.2 - 2.8j, 6 + 8.1j, 8.5 - 2.4j, 5.4 + 2.6j),
            "throw-in",
        ),
    ),
    SOCCER.name: (
        LineUp("Open play", 8, {7: 4 + 2j, 8: 13 + 14j, 10: 28 + 3j, 11: 25 + 25j}, size=_OPEN),
        LineUp(
            "Building up",
            4,
            {3: -27 - 7j, 4: -26 + 9j, 5: -19 + 26j, 7: -15 + 2j},
            size=_OPEN,
            reward=0.25,
        ),
        LineUp(
            "Corner",
            11,
            {4: 41 - 9j, 8: 42 + 23j, 9: 40 + 5j, 10: 42 - 2j, 11: 52 + 33.5j},
            "corner",
        ),
        LineUp("Free kick", 8, {4: 35 - 11j, 8: 26 + 16j, 9: 35 - 4j, 10: 35 + 3j}, "free kick"),
        LineUp(
            "Goal kick",
            1,
            {1: -47 + 3j, 3: -44 - 13j, 4: -44 + 15j, 5: -30 + 28j, 7: -31},
            "goal kick",
            reward=0.2,
        ),
        LineUp("Throw-in", 5, {5: 22 + 34j, 8: 18 + 22j, 10: 34 + 14j, 11: 31 + 27j}, "throw-in"),
    ),
}
