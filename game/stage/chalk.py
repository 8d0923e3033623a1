"""The strategy view, on the floor and under the players' feet.

A play's mesh is made once. The shader shows how far it has got, and only the tokens that follow
the players are written anew in each frame.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from panda3d.core import NodePath, PTA_LVecBase4f, Texture

from game.chalkboard import tokens
from game.chalkboard.following import Tracing, on_show
from game.chalkboard.ground import ground_of
from game.chalkboard.notation import strokes_of
from game.chalkboard.ribbons import ribbons
from game.stage.assets import float_buffer, never_cull, texture_of, write_floats
from game.stage.scene import Layer, Scene
from models import lettering
from models.mesh import Array, Mesh, quads
from sim_core.planning.limits import MAX_ROLES
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording

_DIMMING = 0.45  # of the floor, or white chalk would be lost on maple
_CELL = 128  # pixels: the side of each numeral's square
_TOKEN_VECTORS = 3  # in the buffer, for each token


class Chalk:
    def __init__(self, scene: Scene, recording: Recording) -> None:
        self._scene, self._recording, header = scene, recording, recording.header
        self._scale = ground_of(header.sport, header.rules).conventions.scale
        self._progress = PTA_LVecBase4f.empty_array(1)
        self._tracing: Tracing | None = None
        self._play: NodePath | None = None
        self._ties = Tokens(scene, "chalk_tie", Layer.TIES, 3 * len(header.cast) + MAX_ROLES, 2)
        self._badges = Tokens(scene, "chalk_badge", Layer.BADGES, 2 * MAX_ROLES, 1)
        numerals = texture_of(_numerals(), scene.preset._replace(finish=1))
        self._badges.node.set_shader_inputs(numerals=numerals, scale=self._scale)

    def show(self, moment: Moment) -> None:
        shown, places = on_show(self._recording, moment), tokens.places_of(moment)
        self._scene.dimming[0] = _DIMMING
        self._draw(shown.tracing if shown else None)
        ties, badges = [], []
        if shown or moment.match.live:
            ties = tokens.marks(self._recording.header, moment, places, self._scale)
        if shown:
            progress = shown.progress()
            self._progress[0] = (progress.clock, progress.stage, shown.strength, 0.0)
            ties += tokens.ways_to_places(shown, progress, places, self._scale)
            worn, zones = tokens.badges(shown, moment, places), shown.tracing.diagram.zones
            badges = tokens.zone_numbers(zones, worn, progress.stage, self._scale) + worn
        self._ties.show([_tie_row(tie, self._scale) for tie in ties])
        self._badges.show([_badge_row(badge) for badge in badges])

    def hide(self) -> None:
        self._scene.dimming[0] = 0.0
        self._draw(None)
        self._ties.show([])
        self._badges.show([])

    def _draw(self, tracing: Tracing | None) -> None:
        if tracing is self._tracing:
            return
        if self._play:
            self._play.remove_node()
        self._tracing, self._play = tracing, None
        if tracing and (strokes := strokes_of(tracing.diagram, tracing.ground.conventions)):
            mesh = ribbons(strokes, self._scale)
            self._play = self._scene.add(mesh, "chalk", Layer.CHALK, progress=self._progress)
            self._play.set_instance_count(2)
            never_cull(self._play)


class Tokens:
    """Quads that a shader places, each from its own rows of a buffer."""

    def __init__(self, scene: Scene, shader: str, layer: Layer, most: int, coats: int) -> None:
        self._rows = np.zeros((most, 4 * _TOKEN_VECTORS), np.float32)
        self._buffer: Texture = float_buffer(most * _TOKEN_VECTORS)
        corners = np.tile([(-1, -1), (1, -1), (1, 1), (-1, 1)], (most, 1))
        first_row = _TOKEN_VECTORS * np.repeat(np.arange(most), 4)
        mesh = Mesh(np.column_stack([corners, first_row]), quads(most))
        self.node = scene.add(mesh, shader, layer, tokens=self._buffer)
        self.node.set_instance_count(coats)
        never_cull(self.node)

    def show(self, rows: Sequence[tuple[float, ...]]) -> None:
        """Any that there is no room for, as in a damaged file, are left out."""
        if not rows:
            self.node.hide()
            return
        rows = rows[: len(self._rows)]
        self._rows[: len(rows)], self._rows[len(rows) :] = rows, 0.0
        write_floats(self._buffer, self._rows)
        self.node.show()


def _tie_row(tie: tokens.Tie, scale: float) -> tuple[float, ...]:
    ends = tie.start.real, tie.start.imag, tie.end.real, tie.end.imag
    return *ends, *tie.pen.colour, tie.strength, tie.pen.width * scale / 2, tie.dash, 0.0, 0.0


def _badge_row(badge: tokens.Badge) -> tuple[float, ...]:
    place = badge.place.real, badge.place.imag
    return *place, badge.role, MAX_ROLES, *badge.colour, badge.strength, badge.on_disc, 0, 0, 0


@cache
def _numerals() -> Array:
    """Side by side, white on black. Roles count from 1, as in a strategy file."""
    picture = lettering.canvas(MAX_ROLES * _CELL, _CELL, (0, 0, 0))
    for role in range(MAX_ROLES):
        box = (role + 0.5) * _CELL, _CELL / 2, 0.64 * _CELL, 0.52 * _CELL
        lettering.write(picture, str(role + 1), box, (1, 1, 1))
    return np.asarray(picture)
