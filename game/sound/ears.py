"""Where a sound lies between left and right, and how near it seems, from the view on air."""

import math

from game.cameras.camera import View
from game.sound.cues import Place

_WIDEST = 0.75  # nothing is in one ear alone
_ASPECT = 16 / 9
_NEARNESS = (0.55, 1.3)  # as gains, the least and the most


def ear_gains(view: View, place: Place) -> tuple[float, float]:
    """Left and right. Each is 1 in the middle, and their power is the same anywhere."""
    eye = view.eye.tolist()
    ahead_x, ahead_y = view.target[0] - eye[0], view.target[1] - eye[1]
    across = (place[0] - eye[0]) * ahead_y - (place[1] - eye[1]) * ahead_x
    lengths = math.dist(eye, place) * math.hypot(ahead_x, ahead_y)
    edge = math.sin(math.atan(_ASPECT * math.tan(math.radians(view.fov) / 2)))
    pan = _WIDEST * math.tanh(across / max(lengths * edge, 1e-9))
    angle = math.pi / 4 * (1 + pan)
    return math.sqrt(2) * math.cos(angle), math.sqrt(2) * math.sin(angle)


def nearness(view: View, place: Place, usual_height: float) -> float:
    """A gain. A close-up is heard closer, however long the lens. `usual_height` is the metres
    that an ordinary view shows from top to bottom."""
    height = 2 * math.dist(view.eye.tolist(), place) * math.tan(math.radians(view.fov) / 2)
    return min(max((usual_height / max(height, 0.1)) ** 0.3, _NEARNESS[0]), _NEARNESS[1])
