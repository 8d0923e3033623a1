"""Soccer's totals, counted from a Recording's events. A shoot-out adds to none of them."""

from dataclasses import dataclass

import numpy as np

from sim_core.recording.events import Card, Delivery, Kind, Miss, Restart
from sim_core.recording.frames import AWAY, HOME
from sim_core.records import Table
from sim_core.statistics.seen import SHOOT_OUT, Numbers, Seen

OPEN_PLAY = (
    Delivery.OPEN_PLAY, Delivery.KICK_OFF, Delivery.THROUGH, Delivery.LOFTED, Delivery.CROSS,
)  # fmt: skip
_ON_THE_BALL = (Kind.CATCH, Kind.PASS, Kind.SHOT)
_STOPS = (Kind.RESTART, Kind.SCORE, Kind.PERIOD_END)
POSSESSION_KINDS = (*_ON_THE_BALL, *_STOPS, Kind.SAVE)
COUNTED = (*_ON_THE_BALL, Kind.SCORE, Kind.MISS, Kind.FOUL, Kind.RESTART, Kind.OFFSIDE, Kind.CARD)


@dataclass(frozen=True)
class Line:
    """A team's totals. Restarts count for the side that takes them."""

    goals: int  # the other side's own goals included
    shots: int
    shots_on_target: int  # scored or saved
    passes: int  # of open play
    passes_completed: int
    fouls: int
    corners: int
    throw_ins: int
    goal_kicks: int
    offsides: int
    yellow_cards: int
    red_cards: int
    penalties: int

    @property
    def score(self) -> int:
        return self.goals


def team_line(counted: Seen, team: int) -> Line:
    rows, events = counted
    kind, detail, cause = events["kind"], events["detail"], events["cause"]
    shots = kind == Kind.SHOT
    passes = (kind == Kind.PASS) & np.isin(events["value"], OPEN_PLAY)
    on_target = (kind == Kind.SCORE) | ((kind == Kind.MISS) & (detail == Miss.SAVED))
    restarts, cards = kind == Kind.RESTART, kind == Kind.CARD
    chosen = {
        "goals": kind == Kind.SCORE,
        "shots": shots,
        "shots_on_target": shots & np.isin(rows, cause[on_target]),
        "passes": passes,
        "passes_completed": passes & np.isin(rows, cause[kind == Kind.CATCH]),
        "fouls": kind == Kind.FOUL,
        "corners": restarts & (detail == Restart.CORNER),
        "throw_ins": restarts & (detail == Restart.THROW_IN),
        "goal_kicks": restarts & (detail == Restart.GOAL_KICK),
        "offsides": kind == Kind.OFFSIDE,
        "yellow_cards": cards & (detail != Card.RED),
        "red_cards": cards & (detail != Card.YELLOW),
        "penalties": restarts & (detail == Restart.PENALTY),
    }
    own = events["team"] == team
    return Line(**{name: int(np.sum(own & which)) for name, which in chosen.items()})


def shoot_out_kicks(events: Table, team: int) -> list[bool]:
    """Whether each of the team's kicks was scored, in order."""
    kicks = events[(events["kind"] == Kind.SHOOT_OUT_KICK) & (events["team"] == team)]
    return [bool(value) for value in kicks["value"]]


def possession(events: Table) -> tuple[float, float]:
    """Each side's share of the time for which one of them had the ball in play."""
    began, seconds = holdings(events)
    home, away = (float(seconds[began["team"] == team].sum()) for team in (HOME, AWAY))
    return (home / (home + away), away / (home + away)) if home + away else (0.5, 0.5)


def holdings(events: Table) -> tuple[Table, Numbers]:
    """The touches with the ball in play, and the seconds from each to the next or to a whistle."""
    held_save = (events["kind"] == Kind.SAVE) & (events["value"] == 1)
    changes = events[np.isin(events["kind"], _ON_THE_BALL + _STOPS) | held_save]
    spell, spans = changes[:-1], np.diff(changes["time"])
    rows = np.arange(len(spell))
    stopped, kicked = (
        np.maximum.accumulate(np.where(np.isin(spell["kind"], kinds), rows, -1))
        for kinds in (_STOPS, (Kind.PASS, Kind.SHOT))
    )
    held = (kicked >= stopped) & (spell["period"] < SHOOT_OUT)  # not while he fetches a dead ball
    return spell[held], spans[held]
