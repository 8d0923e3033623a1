"""The substitutes and the coaches, drawn for as long as the recording does not have them."""

from random import Random

import numpy as np

from animation.skeleton import REST_HEIGHT
from game.stage.athletes import Figures, Outfitted, outfitted
from game.stage.scene import Layer, Scene
from game.stage.team_sheet import TeamSheet
from game.stage.touchline import Touchline
from game.stage.view import View
from models.athlete.looks import Hair, Kit, Looks, Outfit, draw_features
from models.colours import BLACK, livery_of, rgb, shaded
from models.mesh import Array
from models.venue.bench import Bench
from sim_core.recording.header import Side
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording

_IMPORTANCE = 0.7  # against a player's, in choosing the level of detail
_LEFT_HIS_SEAT = 1.0  # m from the seats, beyond which he matters as much as a player
_GREY_HAIR = (rgb("#8d8a86"), rgb("#55504c"))
_SUIT = rgb("#23262e")


class Benches:
    def __init__(self, scene: Scene, recording: Recording, bench: Bench) -> None:
        header, sheet = recording.header, TeamSheet(recording)
        self.substitutes = sheet.substitutes  # how many seats each side's take
        self._touchline = Touchline(recording, bench, sheet)
        sides = header.home, header.away
        people = [*outfitted(scene, header), *(Outfitted(_coach(side)) for side in sides)]
        self.figures = Figures(scene, people, Layer.PLAYERS)
        self.count, self._rough = len(people), scene.preset.finish == 0
        self._bench = bench
        scale = float(np.mean([person.height for person in header.cast])) / REST_HEIGHT
        for sign, side, count in zip((-1, 1), sides, sheet.substitutes, strict=True):
            if count:
                chairs = bench.chairs(sign, count, livery_of(side).main, scale)
                scene.add(chairs, "prop", Layer.FURNITURE)

    def aim(self, view: View) -> None:
        at_the_line = self.figures.pelvises[:, 1] < self._bench.y - _LEFT_HIS_SEAT
        self.figures.choose_detail(view, np.where(at_the_line, 1.0, _IMPORTANCE), self._rough)

    def on_field(self, moment: Moment, skinning: Array) -> Array:
        return self._touchline.on_field(moment, skinning)

    def show(self, moment: Moment, moods: Array) -> None:
        self.figures.pose(*self._touchline.pose(moment, moods))


def _coach(side: Side) -> Looks:
    """In the club's colour, with a few years on his players."""
    luck = Random(side.name)
    features = draw_features(luck)._replace(
        hair=luck.choice((Hair.SHAVED, Hair.CROPPED, Hair.SWEPT)),
        hair_colour=luck.choice(_GREY_HAIR),
        build=luck.uniform(0.6, 1.6),
    )
    top = shaded(livery_of(side).main, 0.8)
    return Looks(features, Kit(Outfit.SHIRT_AND_TROUSERS, top, top, _SUIT, BLACK, BLACK, BLACK))
