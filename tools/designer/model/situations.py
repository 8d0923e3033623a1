"""Players' places as the planner is told of them. A place is x + iy, in metres, attacking +x."""

import cmath
from collections.abc import Sequence

from sim_core.basketball.attacking import surveying
from sim_core.basketball.attacking.attack import SetPiece
from sim_core.basketball.lookups import LINE_MARGIN
from sim_core.planning.plan import Situation, Start
from sim_core.records import filled
from sim_core.soccer import plays
from strategies.sports import SOCCER, Sport


def situation_of(
    sport: Sport,
    players: Sequence[complex],
    opponents: Sequence[complex],
    holder: int,
    restart: int = 0,
    mirrored: bool = False,
) -> Situation:
    """As the sport's engine would survey it, with everyone facing the ball, and its holder the
    target. `holder` may be -1."""
    situation = _soccer(sport) if sport is SOCCER else _basketball(sport, restart)
    situation.player_count, situation.opponent_count = len(players), len(opponents)
    situation.holder, situation.restart, situation.mirrored = holder, restart, mirrored
    target = complex(sport.target_x)
    ball = players[holder] if holder >= 0 else target
    for stands, places in ((situation.players, players), (situation.opponents, opponents)):
        for stand, place in zip(stands, places, strict=False):
            facing, side = cmath.phase(ball - place or target - place), -1 if mirrored else 1
            stand.x, stand.y, stand.facing = place.real, side * place.imag, side * facing
    return situation


def _basketball(sport: Sport, restart: int) -> Situation:
    starts = {SetPiece.THROW_IN.value: Start.CARRY_ON, SetPiece.BREAK.value: Start.ON_THE_RUN}
    return filled(
        Situation,
        holder_keeps_ball=restart != SetPiece.NONE,
        start=starts.get(restart, Start.SET),
        set_up_speed=surveying.SET_UP_SPEED,
        pass_speed=surveying.PASS_SPEED,
        half_length=sport.half_length - surveying.END_LINE_MARGIN,
        half_width=sport.half_width - LINE_MARGIN,
    )


def _soccer(sport: Sport) -> Situation:
    return filled(
        Situation,
        holder_keeps_ball=True,
        fixed_first=True,
        set_up_speed=plays.SET_UP_SPEED,
        pass_speed=plays.PASS_SPEED,
        half_length=sport.half_length,
        half_width=sport.half_width,
    )
