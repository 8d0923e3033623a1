"""The prediction overlay: where each team and the ball are likely to be, on the floor."""

import numpy as np
from panda3d.core import SamplerState, Texture

from game.overlays.prediction_key import inks_of
from game.stage.assets import never_cull, write_floats
from game.stage.scene import Layer, Scene
from models.mesh import Mesh, quads
from sim_core.prediction.forecaster import Forecaster
from sim_core.prediction.presence import BALL, Floats, Grid, grid_for
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording

_FINER = 3  # than the grid on which situations are compared, or outlines would have corners
_NARROWER = 0.7  # and each player's bell, so that neighbours' patches stay apart
# Of the presence where one player is sure to be. Less is sure in basketball.
_TEAM_EDGE = {"soccer": 0.3, "basketball": 0.17}
_BALL_EDGE = 0.65  # of its presence where it is likeliest
_FAINTEST_BALL = 0.08  # a peak under this is no forecast, and its ring shrinks away
_SHADE = {"soccer": 0.25, "basketball": 0.45}


class Presence:
    def __init__(self, scene: Scene, recording: Recording) -> None:
        header, grid = recording.header, drawing_grid(recording.header)
        self._forecaster, self._sport = Forecaster(recording, grid), header.sport
        self._texture = _float_picture(grid.columns, grid.rows)
        square = Mesh(np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)], float), quads(1))
        home, away, ball = (tuple(part / 255 for part in ink[:3]) for ink in inks_of(header))
        self._node = scene.add(
            square,
            "presence",
            Layer.PRESENCE,
            forecast=self._texture,
            half_field=(grid.half_length, grid.half_width),
            home_ink=home,
            away_ink=away,
            ball_ink=ball,
            shade=_SHADE[header.sport],
        )
        never_cull(self._node)

    def show(self, time: float, hurried: bool) -> None:
        write_floats(self._texture, levels_of(self._forecaster.at(time, hurried), self._sport))
        self._node.show()

    def hide(self) -> None:
        self._node.hide()


def drawing_grid(header: Header) -> Grid:
    usual = grid_for(header)
    columns, rows = _FINER * usual.columns, _FINER * usual.rows
    return usual._replace(columns=columns, rows=rows, sigma=_NARROWER * usual.sigma)


def levels_of(forecast: Floats, sport: str) -> Floats:
    """(rows, columns, channels), each 1 at the edge of its patch."""
    ball_edge = _BALL_EDGE * max(float(forecast[BALL].max()), _FAINTEST_BALL)
    edges = np.array([_TEAM_EDGE[sport], _TEAM_EDGE[sport], ball_edge], np.float32)
    return np.moveaxis(forecast / edges[:, None, None], 0, -1)


def _float_picture(columns: int, rows: int) -> Texture:
    """Panda3D reads its channels as blue, green and red."""
    texture = Texture()
    texture.setup_2d_texture(columns, rows, Texture.T_float, Texture.F_rgb32)
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture
