"""What the designer adds to the look of the game's widgets."""

from game.overlays.theme import Colour
from game.widgets.look import BODY, NOTE

ERROR_INK: Colour = (255, 138, 138, 255)
ERROR = NOTE._replace(colour=ERROR_INK)
WORDS = BODY._replace(size=16)  # on a control, or in a row of a list
