"""The spectators nearest the play, as meshes on their chairs."""

import numpy as np

from game.stage.athletes import Figures, Outfitted
from game.stage.moods import temperament_of
from game.stage.onlookers import Onlookers
from game.stage.scene import Layer, Scene
from game.stage.view import View
from models.athlete.looks import Features, Hair, Kit, Looks, Outfit
from models.colours import BLACK, WHITE
from models.mesh import Array, Mesh, joined
from models.solids import painted
from models.venue.bearing import FANS
from models.venue.fans import KINDS, chair
from models.venue.spectators import Fan
from sim_core.recording.moment import Moment

_TROUSERS = (BLACK, (0.16, 0.2, 0.3), (0.24, 0.32, 0.44), (0.2, 0.2, 0.22), (0.5, 0.44, 0.35))
_IMPORTANCE = 0.4  # against a player's, in choosing the level of detail


class FrontRow:
    def __init__(self, scene: Scene, fans: list[Fan]) -> None:
        self._figures = Figures(scene, [Outfitted(_looks(fan)) for fan in fans], Layer.FURNITURE)
        scales, headings = np.array([(fan.scale, fan.heading) for fan in fans]).T
        self._onlookers = Onlookers([FANS[fan.kind] for fan in fans], scales, headings)
        self._chairs = np.array([fan.place for fan in fans])
        self._teams = np.array([fan.team for fan in fans])  # NOBODY indexes the neutrals
        self._temperaments = temperament_of(np.array([fan.reserve for fan in fans]))
        seat = chair()
        chairs = joined(
            Mesh(seat.points * fan.scale, seat.triangles, seat.columns)
            .turned(fan.heading - np.pi / 2)
            .moved(fan.place)
            for fan in fans
        )
        scene.add(painted(chairs, (0.13, 0.13, 0.15), 0.3), "prop", Layer.FURNITURE)

    def aim(self, view: View) -> None:
        self._figures.choose_detail(view, _IMPORTANCE)

    def show(self, moment: Moment, moods: Array) -> None:
        everyone, own = np.arange(len(self._chairs)), moods[:, self._teams, self._temperaments]
        skinning = self._onlookers.pose(everyone, self._chairs, own, moment.ball, moment.time)
        self._figures.pose(skinning.astype(np.float32), everyone >= 0)


def _looks(fan: Fan) -> Looks:
    whim = int(fan.reserve * 1000)
    hair = KINDS[fan.kind]
    beard = 0.0 if hair == Hair.LONG else (0.0, 0.4, 0.9)[whim % 3]
    build, face = (-1.5, -1.0) if hair == Hair.LONG else (2 * fan.reserve, 0.0)
    shoes = (WHITE, BLACK)[whim % 2]
    trousers = fan.shirt if fan.in_tracksuit else _TROUSERS[whim % len(_TROUSERS)]
    return Looks(
        Features(fan.skin, hair, fan.hair, beard, False, build, face),
        Kit(Outfit.SHIRT_AND_TROUSERS, fan.shirt, fan.shirt, trousers, shoes, shoes),
    )
