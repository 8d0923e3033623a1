"""A drill for each gesture: one man, and the events off stage that move him to it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from animation.animator import LIVES
from animation.drills.scene import Scene
from animation.life.timing import Showing
from animation.stretch import setting_of
from sim_core.recording.events import Event, Foul, Kind, Restart, Turnover
from sim_core.recording.frames import AWAY, HOME, NOBODY, OFFICIALS, BodyFrame, Move
from sim_core.recording.header import Person
from sim_core.recording.recording import Recording
from sim_core.records import table

BEGINS = 1.5  # s: when a gesture does, unless he must first run himself out of breath
SECONDS = 6.0
_SEEDS = 200
HE, OTHER = 0, 1  # the second of the cast is on the field only as a `mate`
Happening = Mapping[str, float]  # by field of Event


class Cause(NamedTuple):
    """What happens, and who he is."""

    events: tuple[Happening, ...] = ()
    team: int = HOME
    goalkeeper: bool = False
    assistant: bool = False
    mate: bool = False  # a team-mate stands beside him
    live: bool = False
    lead: int = 0  # the home side's, in the last period
    speeds: Mapping[float, float] = {0.0: 0.0}  # m/s ahead, by time
    whistle: float = 0.0  # s: until when the ball is live


class Cameo(Scene):
    """The match's seed is one with which he picks that gesture, and the events come so early that
    it begins on time, even if that is before the first frame."""

    def __init__(
        self, name: str, cause: Cause, sport: str, seconds: float = SECONDS, **who: Any
    ) -> None:
        super().__init__(seconds + cause.whistle, sport=sport, **{"height": 1.88, **who})
        self.name, self.cause = name, cause
        self.travel({time: (0.0, speed) for time, speed in cause.speeds.items()})
        self.match["live"] = cause.live | (self.times < cause.whistle)
        self.match["home_attacks"], self.match["home_score"] = 1, max(cause.lead, 0)
        self.match["away_score"] = max(-cause.lead, 0)

    def recording(self, copies: int = 1) -> Recording:
        trial = self.recorded(0, 0.0)
        for seed in range(_SEEDS):
            trial.header = trial.header.model_copy(update={"seed": seed})
            if showing := self._showing(trial):
                return self.recorded(seed, BEGINS - showing.begin)
        raise ValueError(f"Nothing in the drill moves him to {self.name!r}")

    def _showing(self, recording: Recording) -> Showing | None:
        showings = LIVES[self.sport].showings(setting_of(recording, 0, 1), HE)
        latest = self.cause.whistle + (SECONDS if self.cause.events else BEGINS)
        timely = (each for each in showings if each.begin < latest)
        return next((each for each in timely if each.gesture.name == self.name), None)

    def recorded(self, seed: int, time: float) -> Recording:
        """With the events at `time`, but for those that have a time of their own."""
        cause = self.cause
        he = Person(
            team=cause.team,
            number=7,
            name="A",
            height=self.height,
            left_handed=self.left_handed,
            goalkeeper=cause.goalkeeper,
        )
        rival = Person(team=AWAY, number=8, name="B", height=2.0)
        # An assistant is any official but the first, so he is cast twice.
        cast = (he, he if cause.assistant or cause.mate else rival)
        recording = Recording(self.header(cast, seed, periods=1))
        bodies = table(BodyFrame, (len(self.times), len(cast)))
        bodies[:, HE] = self.body
        if cause.mate:
            bodies[:, OTHER] = self.body
            bodies["x"][:, OTHER] -= 0.75
        recording.add_frames(self.match, bodies)
        events = table(Event, len(cause.events))
        events["time"], events["period"], events["cause"] = time, 1, NOBODY
        for axis in "xyz":
            events[axis] = self.match[f"ball_{axis}"][0]
        for event, fields in zip(events, cause.events, strict=True):
            for field, value in {"player": OTHER, "to_player": NOBODY, **fields}.items():
                event[field] = value
        recording.event_log.add(events)
        return recording


def _his(kind: Kind, **fields: float) -> Cause:
    return Cause(({"kind": kind, "player": HE, **fields},))


def _seen(kind: Kind, by: int = HOME, **fields: float) -> Cause:
    return Cause(({"kind": kind, **fields},), team=by)


def _called(kind: Kind, **fields: float) -> Cause:
    return _seen(kind, OFFICIALS, **fields)


def _given(restart: Restart, x: float = 9.0, y: float = 12.0) -> Cause:
    return _called(Kind.RESTART, detail=restart, x=x, y=y)


def _free_throws(count: int) -> Cause:
    foul = {"kind": Kind.FOUL, "to_player": OTHER, "value": count}
    return Cause((foul, {"kind": Kind.TOSS, "team": OFFICIALS, "to_player": OTHER}), OFFICIALS)


def _and_one(shooter: int, team: int) -> Cause:
    foul = {"kind": Kind.FOUL, "detail": Foul.SHOOTING, "to_player": shooter, "value": 2}
    return Cause((foul, {"kind": Kind.SCORE, "player": shooter, "value": 2}), team)


def _sprint(then: float) -> Cause:
    """Hard running up to the whistle, and `then` m/s."""
    return Cause(speeds={0.0: 7.0, 5.0: 7.0, 6.0: then}, whistle=5.2)


_WON, _LOST = (_seen(Kind.PERIOD_END)._replace(lead=lead) for lead in (1, -1))
_GOAL, _THREE = _his(Kind.SCORE, value=1), _his(Kind.SCORE, value=3)
_CHARGE = _seen(Kind.FOUL, detail=Foul.CHARGE, to_player=HE)
_DUNK = Cause(({"kind": Kind.SHOT, "detail": Move.DUNK}, *_his(Kind.SCORE, value=2).events))

_EITHER = {
    **dict.fromkeys(
        ["jump for joy", "triumph", "punch the air", "high applause", "to the sky"], _WON
    ),
    **dict.fromkeys(["hands on head", "face in hands", "head down", "downcast"], _LOST),
    **dict.fromkeys(["protest", "innocence"], _his(Kind.FOUL)),
    "appeal": _seen(Kind.OUT_OF_BOUNDS),
    "call for the ball": _seen(Kind.CATCH, y=-11.0)._replace(live=True),
    "hands on hips": Cause(speeds={0.0: 1.5, 0.5: 1.5, 0.9: 0.0}, whistle=0.5),
    **dict.fromkeys(["hands on knees", "heaving chest"], _sprint(0.0)),
    "slumped walk": _sprint(1.2),
}
_COURT = {
    **dict.fromkeys(["three held up", "threes held low", "fist pump"], _THREE),
    **dict.fromkeys(["roar", "flex"], _DUNK),
    "fist raised": _his(Kind.SCORE, value=2),
    "and one": _and_one(HE, HOME),
    **dict.fromkeys(["applause", "arms up"], _and_one(OTHER, HOME)),
    "take a charge": _CHARGE,
    "reel": _CHARGE._replace(speeds={0.0: -1.0}),
    **dict.fromkeys(["stop the clock", "direction of play"], _called(Kind.OUT_OF_BOUNDS)),
    **dict.fromkeys(["foul", "illegal use of hands"], _called(Kind.FOUL)),
    "pushing": _called(Kind.FOUL, detail=Foul.LOOSE_BALL),
    "blocking": _called(Kind.FOUL, detail=Foul.BLOCKING),
    "charging": _called(Kind.FOUL, detail=Foul.CHARGE),
    "travelling": _called(Kind.TURNOVER, detail=Turnover.TRAVELLING),
    "shot clock": _called(Kind.TURNOVER, detail=Turnover.SHOT_CLOCK),
    "three attempted": _called(Kind.SHOT, value=3),
    "three made": _called(Kind.SCORE, value=3),
    "count the basket": _and_one(OTHER, OFFICIALS),
    "one shot": _free_throws(1),
    "two shots": _free_throws(2),
    "time-out": _called(Kind.TIME_OUT),
    "substitution": _called(Kind.SUBSTITUTION),
    "jump ball": _called(Kind.HELD_BALL),
}
_FLAGS = {
    "flag a throw-in": _given(Restart.THROW_IN),
    "flag a corner": _given(Restart.CORNER),
    "flag a goal kick": _given(Restart.GOAL_KICK, x=2.0),
    "flag a foul": _given(Restart.FREE_KICK),
    "flag an offside": _called(Kind.OFFSIDE, y=12.0),
    "flag a substitution": _called(Kind.SUBSTITUTION),
}
_PITCH = {
    "aeroplane": _GOAL._replace(speeds={0.0: 4.0}),
    **dict.fromkeys(["roar", "arms up", "fist pump", "fist raised"], _GOAL),
    "applause": _seen(Kind.SCORE),
    "embrace": _seen(Kind.SCORE)._replace(mate=True),
    "despair": _seen(Kind.SCORE, team=AWAY)._replace(goalkeeper=True),
    **dict.fromkeys(["whistle", "free kick"], _given(Restart.FREE_KICK)),
    "indirect free kick": _given(Restart.INDIRECT_FREE_KICK),
    "penalty": _given(Restart.PENALTY),
    "corner": _given(Restart.CORNER),
    "goal kick": _given(Restart.GOAL_KICK),
    "goal": _called(Kind.SCORE)._replace(speeds={0.0: -1.0}),
    "advantage": _called(Kind.ADVANTAGE),
    **dict.fromkeys(["final whistle", "full time"], _called(Kind.PERIOD_END)),
    **{name: cause._replace(assistant=True) for name, cause in _FLAGS.items()},
}


def _drills(sport: str, causes: Mapping[str, Cause]) -> dict[str, Callable[..., Scene]]:
    return {name: partial(Cameo, name, cause, sport) for name, cause in causes.items()}


COURT_GESTURES = _drills("basketball", _EITHER | _COURT)
PITCH_GESTURES = _drills("soccer", _EITHER | _PITCH)
