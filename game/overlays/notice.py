"""A passing message from the program itself, such as where a match was saved."""

from typing import ClassVar

from game.overlays.graphic import Place
from game.overlays.strap import Strap
from game.overlays.theme import MARGIN


class Notice(Strap):
    PLACE: ClassVar[Place] = Place(0.5, 1.0, 0.0, -MARGIN - 96)
    TYPE_SIZE = 16.0
