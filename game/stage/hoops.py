"""The two baskets, with nets that swing and clocks that run."""

import math

from panda3d.core import PTA_LVecBase4f

from game.stage.assets import never_cull
from game.stage.scene import Layer, Scene
from game.stage.swish import swish
from models.arena.hoop import clock_faces, glass, hoop_mesh, net, rim
from models.colours import Livery
from sim_core.basketball.court import (
    BOARD_BOTTOM,
    BOARD_HALF_WIDTH,
    BOARD_TOP,
    NET_DEPTH,
    RIM_HEIGHT,
    Court,
)
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording
from sim_core.records import Table

Four = tuple[float, float, float, float]

_BLANK = -1
_HINGE = 0.3  # m behind the middle of the hoop
_TENTHS_UNDER_S = (60, 5)  # of the game clock and of the shot clock


class Hoops:
    def __init__(self, scene: Scene, recording: Recording, court: Court, livery: Livery) -> None:
        self._recording = recording
        self._flexes = {end: PTA_LVecBase4f.empty_array(1) for end in (1, -1)}
        self._game_digits, self._shot_digits = (PTA_LVecBase4f.empty_array(1) for _ in range(2))
        self._sways = {end: PTA_LVecBase4f.empty_array(1) for end in (1, -1)}
        digits = {"game_digits": self._game_digits, "shot_digits": self._shot_digits}
        board = (BOARD_HALF_WIDTH, BOARD_BOTTOM, BOARD_TOP, RIM_HEIGHT)
        for end, turn in ((1, 0.0), (-1, math.pi)):
            scene.add(hoop_mesh(court, livery).turned(turn), "prop", Layer.FURNITURE, mirrored=True)
            scene.add(clock_faces(court).turned(turn), "clock", Layer.FURNITURE, **digits)
            scene.add(glass(court).turned(turn), "glass", Layer.CLEAR, board=board)
            centre = (end * court.hoop_x, 0, RIM_HEIGHT)
            hinge = (end * (court.hoop_x + _HINGE), 0, RIM_HEIGHT, end)
            moving = {"hinge": hinge, "flex": self._flexes[end], "sway": self._sways[end]}
            scene.add(rim(court).turned(turn), "rim", Layer.FURNITURE, True, **moving)
            cords = scene.add(net(), "net", Layer.CLEAR, False, hoop=(*centre, NET_DEPTH), **moving)
            cords.set_pos(centre)  # only for sorting against the glass
            never_cull(cords)

    def show(self, moment: Moment, recent: Table) -> None:
        """`recent` holds the events of the last few seconds."""
        match = moment.match
        self._game_digits[0], self._shot_digits[0] = clock_digits(
            match.game_clock, match.shot_clock
        )
        for end, sway in self._sways.items():
            *swaying, bend = swish(self._recording, recent, end, moment.time)
            sway[0], self._flexes[end][0] = tuple(swaying), (bend, 0, 0, 0)


def clock_digits(game_clock: float, shot_clock: float) -> tuple[Four, Four]:
    """As the clock's shader reads them. Whole seconds round up, so that 0 means no time left."""
    game, shot = (math.ceil(round(10 * clock, 2)) for clock in (max(game_clock, 0), shot_clock))
    game_tenths, shot_tenths = game < 10 * _TENTHS_UNDER_S[0], 0 <= shot < 10 * _TENTHS_UNDER_S[1]
    if game_tenths:
        above = (game // 100 or _BLANK, game // 10 % 10, game % 10, _BLANK)
    else:
        minutes, seconds = divmod(math.ceil(game / 10), 60)
        above = (minutes // 10 % 10 or _BLANK, minutes % 10, *divmod(seconds, 10))
    tens, units = divmod((shot if shot_tenths else math.ceil(shot / 10)) % 100, 10)
    if shot_clock < 0:
        return above, (_BLANK, _BLANK, False, game_tenths)
    return above, (tens if shot_tenths else tens or _BLANK, units, shot_tenths, game_tenths)
