"""The records of the officials: the state of play, the clocks and the next restart."""

from enum import IntEnum
from typing import Annotated

from sim_core.basketball.team_sheet import SQUAD
from sim_core.records import Record

_PEOPLE = 2 * SQUAD + 3


class Phase(IntEnum):
    TIP_OFF = 0
    LIVE = 1
    LAST_FLIGHT = 2  # a shot that nobody may rebound: fouled, at the buzzer, or one of two
    THROW_IN = 3
    FREE_THROW = 4
    PERIOD_OVER = 5
    GAME_OVER = 6


class Clocks(Record):
    period: int
    game: float
    shot: float
    backcourt: float  # s for which the team with the ball has had it in its own half
    game_runs: bool
    shot_runs: bool
    rim_touched: bool  # since the shot clock was last set


class Restart(Record):
    taker: int
    x: float
    y: float
    referee: int  # who hands the ball over; NOBODY after a basket
    handed_over: bool  # until then, even the taker must give the ball to the referee
    free_throws: int  # left to take
    ready_since: float  # when the taker had the ball on his spot; negative before


class ScorersTable(Record):
    """What the officials keep count of, besides the score and the clocks."""

    tip_winner: int
    arrow: int  # the team that is due the next alternating possession
    fouls: Annotated[list[int], _PEOPLE]  # by person
    named: int  # how many of the game's events have had their bodies turned into people
