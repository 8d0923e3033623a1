"""The colours and pens of the strategy view. Widths are metres on a basketball court."""

from typing import NamedTuple

from game.chalkboard.notation import Sign
from models.colours import Rgb

CHALK: Rgb = (1.0, 1.0, 1.0)  # players without the ball
GOLD: Rgb = (1.0, 0.8, 0.16)  # the ball, and whoever has it
BLUE: Rgb = (0.36, 0.82, 1.0)  # the map
RED: Rgb = (1.0, 0.42, 0.42)  # the defence


class Pen(NamedTuple):
    colour: Rgb
    width: float


PENS = {
    Sign.RUN: Pen(CHALK, 0.088),
    Sign.DRIBBLE: Pen(GOLD, 0.088),
    Sign.SCREEN: Pen(CHALK, 0.14),
    Sign.PASS: Pen(GOLD, 0.088),
    Sign.HAND_OFF: Pen(GOLD, 0.06),
    Sign.SHOT: Pen(GOLD, 0.045),
    Sign.ZONE: Pen(BLUE, 0.045),
    Sign.OPPONENT: Pen(RED, 0.045),
}
MARK_PEN = Pen(RED, 0.06)  # from a defender to his man
PLACE_PEN = Pen(BLUE, 0.05)  # from an attacker to his ellipse
