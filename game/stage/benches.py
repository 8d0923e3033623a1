"""The substitutes and the coaches, drawn for as long as the recording does not have them."""

from random import Random

import numpy as np

from animation.skeleton import NAMES, REST_HEIGHT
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
_HAUNT = 4.5  # m from such a spot: it takes in a man, his shadow and his reflection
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
        self._bench, self._haunts = bench, _haunts(bench, max(sheet.substitutes))
        self._due: tuple[Moment, Array] | None = None  # what they are still to be posed for
        self._hidden = False
        scale = float(np.mean([person.height for person in header.cast])) / REST_HEIGHT
        for sign, side, count in zip((-1, 1), sides, sheet.substitutes, strict=True):
            if count:
                chairs = bench.chairs(sign, count, livery_of(side).main, scale)
                scene.add(chairs, "prop", Layer.FURNITURE)

    def aim(self, view: View) -> None:
        """Posing them waits for this, since they are often out of the picture."""
        if self._due and (view.sees(self._haunts, _HAUNT).any() or self._anyone_is_away()):
            self.figures.pose(*self._touchline.pose(*self._due))
            self._due, self._hidden = None, False
        elif self._due:
            if self._hidden:
                return
            nobody = np.zeros((self.count, len(NAMES), 3, 4), np.float32)
            self.figures.pose(nobody, np.zeros(self.count, bool))
            self._hidden = True
        at_the_line = self.figures.pelvises[:, 1] < self._bench.y - _LEFT_HIS_SEAT
        self.figures.choose_detail(view, np.where(at_the_line, 1.0, _IMPORTANCE), self._rough)

    def on_field(self, moment: Moment, skinning: Array) -> Array:
        return self._touchline.on_field(moment, skinning)

    def show(self, moment: Moment, moods: Array) -> None:
        self._due = moment, moods

    def _anyone_is_away(self) -> bool:
        return self._due is not None and bool(self._touchline.errands_at(self._due[0].time))


def _haunts(bench: Bench, seats: int) -> Array:
    """Every second seat and each coach's posts, on both sides."""
    spots = [bench.seat(1, seat) for seat in range(0, seats + 1, 2)]
    spots += [(x, bench.coach_y, 0.0) for x in np.linspace(*bench.coach_xs, 3)]
    return np.concatenate([spots, np.multiply(spots, (-1, 1, 1))])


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
