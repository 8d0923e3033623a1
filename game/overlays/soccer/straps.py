"""Soccer's straps take turns in the lowest row, clear of a ball on the near touchline."""

from typing import ClassVar

from game.overlays.caption import Caption
from game.overlays.graphic import Place
from game.overlays.play_line import PlayLine
from game.overlays.theme import MARGIN


class LowCaption(Caption):
    PLACE: ClassVar[Place] = Place(0.5, 1.0, 0.0, -MARGIN)


class LowPlayLine(PlayLine):
    PLACE: ClassVar[Place] = Place(0.0, 1.0, MARGIN, -MARGIN)
