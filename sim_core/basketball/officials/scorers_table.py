"""The records of the officials: the state of play, the clocks and the next restart."""

from enum import IntEnum
from typing import Annotated

from sim_core.basketball.team_sheet import SQUAD
from sim_core.records import Record

_PEOPLE, _PLACES = 2 * SQUAD + 3, 10


class Phase(IntEnum):
    TIP_OFF = 0
    LIVE = 1
    LAST_FLIGHT = 2  # a shot that nobody may rebound: fouled, at the buzzer, or one of two
    THROW_IN = 3
    FREE_THROW = 4
    PERIOD_OVER = 5
    GAME_OVER = 6
    HELD_BALL = 7  # gathering at a circle; the toss itself is a TIP_OFF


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
    loses_count: bool  # the thrower will not be hurried
    unreviewed: bool  # play has just stopped, and the coaches have yet to have their say
    resumed: float  # when the last huddle or change ended
    jumpers: Annotated[list[int], 2]


class Technical(Record):
    """A free throw with nobody on the lane, and the throw-in that it has put off."""

    owed: bool
    under_way: bool
    x: float
    y: float
    shot_clock: float


class TimeOuts(Record):
    left: Annotated[list[int], 2]
    run_against: Annotated[list[int], 2]  # the points that each team has yet to answer
    taken: int  # in this period
    last_at: float  # the game clock at the latest
    huddling: bool


class Bench(Record):
    elapsed: float  # s of game clock
    played: Annotated[list[float], _PEOPLE]  # s
    came_on: Annotated[list[float], _PEOPLE]  # or went off, in `elapsed`
    energy: Annotated[list[float], _PEOPLE]  # of those who are sitting
    coming_on: Annotated[list[int], _PLACES]  # the person about to take each body, or NOBODY


class Lapses(Record):
    """What the referees are watching."""

    feet_first: bool  # the holder will set off without a dribble
    carried: float  # m that he has run with the ball in his hands
    leaper: int  # who is going up for a ball above the ring, or NOBODY
    leap_due: float  # when he means to meet it
    goaltended: bool  # the shot in the air will count, whatever becomes of it


class ScorersTable(Record):
    """What the officials keep count of, besides the score and the clocks."""

    tip_winner: int
    arrow: int  # the team that is due the next alternating possession
    fouls: Annotated[list[int], _PEOPLE]  # by person
    named: int  # how many of the game's events have had their bodies turned into people
    technical: Technical
    time_outs: TimeOuts
    bench: Bench
    lapses: Lapses
