"""A bare room in which to look at one athlete. Its chequered floor shows a foot that slides."""

from itertools import product

from game.stage.athletes import Figures
from game.stage.scene import Layer, Scene
from game.stage.shadows import add_shadows
from game.stage.view import View
from models.mesh import Mesh, joined
from models.solids import painted, panel
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording
from sim_core.records import Table

PATTERN = 1.0  # m after which the floor repeats
_HALF_WIDTH, _HEIGHT = 7, 9.0  # m
_TILES, _WALL = ((0.72, 0.73, 0.76), (0.66, 0.67, 0.71)), (0.5, 0.54, 0.6)


class Gym:
    def __init__(self, scene: Scene, recording: Recording, cast: Figures) -> None:
        scene.add(_floor(), "prop", Layer.FLOOR)
        scene.add(_walls(), "prop", Layer.STANDS)
        add_shadows(scene, cast.skinning, len(recording.header.cast))

    def aim(self, view: View) -> None:
        """Nothing here depends on the view."""

    def show(self, moment: Moment, recent: Table) -> None:
        """Nothing here moves."""


def _floor() -> Mesh:
    side, across = PATTERN / 2, range(-2 * _HALF_WIDTH, 2 * _HALF_WIDTH)
    tile = panel((side / 2, side / 2, 0), (side, 0, 0), (0, side, 0))
    shades = [painted(tile, colour, 0.0) for colour in _TILES]
    return joined(
        shades[(x + y) % 2].moved((x * side, y * side, 0)) for x, y in product(across, across)
    )


def _walls() -> Mesh:
    walls = (
        panel(
            (_HALF_WIDTH * x, _HALF_WIDTH * y, _HEIGHT / 2),
            (2 * _HALF_WIDTH * y, -2 * _HALF_WIDTH * x, 0),
            (0, 0, _HEIGHT),
        )
        for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))
    )
    return painted(joined(walls), _WALL, 0.0, glow=0.6)
