"""Who does what on a soccer pitch, by the event."""

import numpy as np

from animation.arrays import Flags
from animation.circumstances import Setting
from animation.life import joy, sorrow
from animation.life import pitch_signals as signal
from animation.life.director import Life
from animation.life.full_time import THE_RESULT
from animation.life.huddle import EMBRACE, huddled
from animation.life.occasion import (
    Occasion,
    is_the_first_change,
    nearest_of_each_side,
    occasions_of,
    opponents,
    team_mates,
    the_player,
    the_spot,
    their_way,
)
from animation.life.openings import Unmarked
from animation.life.reactions import (
    AT_ONCE,
    IN_HIS_TIME,
    Point,
    Reaction,
    Step,
    detail_is,
    in_turn,
    one_of,
)
from sim_core.recording.events import TOUCHES, Delivery, Kind, Miss, Restart
from sim_core.recording.frames import OFFICIALS
from sim_core.recording.header import Header

NEAR_MISS = (7.0, 4.0)  # m from the middle of the goal, and from the ground
UNDER_HIS_NOSE = 18.0  # m from an assistant: he flags a foul there
REBOUND_S = 3.0  # the longest from the woodwork to the verdict on that shot
INDIRECT_AFTER_S = 4.0  # from the award until the arm goes up
ARM_DOWN_S = 0.8  # from the second touch until it is down
LONGEST_WAIT_S = 90.0  # for a free kick to be taken


def _assistants(header: Header) -> list[int]:
    """Every official but the first carries a flag."""
    flagged = [person for person in header.cast if person.team == OFFICIALS][1:]
    return [body for body, person in enumerate(header.cast) if person in flagged]


def _referee(occasion: Occasion) -> list[int]:
    header = occasion.setting.recording.header
    officials = [body for body, person in enumerate(header.cast) if person.team == OFFICIALS]
    return [body for body in officials[:1] if body not in _assistants(header)]


def _assistant(occasion: Occasion) -> list[int]:
    """The nearer one."""
    flagged = _assistants(occasion.setting.recording.header)
    return occasion.nearest([body for body in occasion.members(OFFICIALS) if body in flagged])[:1]


def _assistant_close_by(occasion: Occasion) -> list[int]:
    gaps = np.hypot(occasion.bodies["x"] - occasion.x, occasion.bodies["y"] - occasion.y)
    return [body for body in _assistant(occasion) if gaps[body] < UNDER_HIS_NOSE]


def _their_keeper(occasion: Occasion) -> list[int]:
    cast = occasion.setting.recording.header.cast
    return [body for body in opponents(occasion) if cast[body].goalkeeper]


def _their_last_men(occasion: Occasion) -> list[int]:
    depth = occasion.bodies["x"] * occasion.attacks(occasion.team)
    outfield = set(opponents(occasion)) - set(_their_keeper(occasion))
    return sorted(outfield, key=lambda body: (-depth[body], body))[:3]


def _was_close(miss: Occasion) -> bool:
    shaved = miss.detail == Miss.MISSED and abs(miss.y) < NEAR_MISS[0] and miss.z < NEAR_MISS[1]
    return shaved or miss.detail == Miss.SAVED or len(miss.earlier(Kind.WOODWORK, REBOUND_S)) > 0


def _indirect(setting: Setting) -> dict[int, Flags]:
    """The referee's arm stays up until another player has touched the ball, or it is dead again."""
    causes: dict[int, Flags] = {}
    for award in occasions_of(setting, [Kind.RESTART], setting.start - LONGEST_WAIT_S):
        if award.detail == Restart.INDIRECT_FREE_KICK:
            start, stop = award.time + INDIRECT_AFTER_S, _second_touch(award) + ARM_DOWN_S
            frames = slice(*(max(setting.frame_at(time), 0) for time in (start, stop)))
            for body in _referee(award):
                causes.setdefault(body, np.zeros(len(setting.frames.match), bool))[frames] = True
    return causes


def _second_touch(award: Occasion) -> float:
    taken = False
    for later in occasions_of(award.setting, [*TOUCHES, Kind.RESTART], award.time):
        if later.row > award.row and (taken or later.kind == Kind.RESTART):
            return min(later.time, award.time + LONGEST_WAIT_S)
        taken |= later.kind in (Kind.PASS, Kind.SHOT, Kind.CLEARANCE)
    return award.time + LONGEST_WAIT_S


def _given(restart: Restart, *steps: Step) -> Reaction:
    return Reaction(_referee, in_turn(*steps), detail_is(restart), after=AT_ONCE)


def _flagged(restart: Restart, *steps: Step) -> Reaction:
    return Reaction(_assistant, in_turn(*steps), detail_is(restart))


_DUTIES = {signal.INDIRECT: _indirect, EMBRACE: huddled}
_OPEN_MAN = Unmarked(room=7.0, reach=(10.0, 35.0), behind=3.0, odds=0.3)
_FLAG_THEIR_WAY = Point(signal.FLAG_THROW_IN, their_way)
_FREE_KICK = Point(signal.FREE_KICK, their_way)
_TO_THE_CENTRE = Point(signal.TO_THE_CENTRE, lambda _: (0.0, 0.0))
_DISBELIEF = one_of(sorrow.PROTEST, sorrow.HANDS_ON_HEAD)
_AGONY = one_of(sorrow.HANDS_ON_HEAD, sorrow.FACE_IN_HANDS, sorrow.DESPAIR)

# fmt: off
ON_THE_PITCH = Life(hard_pace=4.3, duties=_DUTIES, reactions={
    Kind.CATCH: [Reaction(_OPEN_MAN, one_of(sorrow.CALL))],
    Kind.PASS: [
        Reaction(_their_last_men, one_of(sorrow.APPEAL), detail_is(Delivery.THROUGH), odds=0.15),
    ],
    # Of two reactions by one man, he acts on the later.
    Kind.SCORE: [
        Reaction(the_player, after=AT_ONCE, does=[
            (joy.AEROPLANE, joy.PUNCH_THE_AIR, joy.FIST_PUMP),
            (joy.PUNCH_THE_AIR, joy.ROAR, joy.HIGH_APPLAUSE),
            (joy.ARMS_UP, joy.TO_THE_SKY, joy.FIST_PUMP),
            (joy.ROAR, joy.AEROPLANE, joy.SALUTE),
        ]),
        Reaction(team_mates, [
            (joy.ARMS_UP, joy.APPLAUSE), (joy.TRIUMPH, joy.APPLAUSE), (joy.PUNCH_THE_AIR,),
            (joy.ARMS_UP, joy.HIGH_APPLAUSE), (joy.FIST_PUMP, joy.APPLAUSE), (joy.ROAR, joy.SALUTE),
        ]),
        Reaction(opponents, after=IN_HIS_TIME, odds=0.9, does=[
            (sorrow.HANDS_ON_HEAD, sorrow.HEAD_DOWN), (sorrow.HEAD_DOWN, sorrow.DOWNCAST),
            (sorrow.DOWNCAST,), (sorrow.PROTEST, sorrow.HEAD_DOWN), (sorrow.HEAD_DOWN,),
        ]),
        Reaction(_their_keeper, in_turn(sorrow.DESPAIR, sorrow.DOWNCAST), after=(0.3, 0.4)),
        Reaction(_referee, in_turn(signal.WHISTLE, _TO_THE_CENTRE)),
    ],
    Kind.OWN_GOAL: [Reaction(the_player, in_turn(sorrow.FACE_IN_HANDS, sorrow.HEAD_DOWN))],
    Kind.MISS: [
        Reaction(the_player, one_of(sorrow.HEAD_DOWN), detail_is(Miss.MISSED), odds=0.7),
        Reaction(the_player, _AGONY, _was_close, after=AT_ONCE),
        Reaction(team_mates, one_of(sorrow.HANDS_ON_HEAD, joy.HIGH_APPLAUSE), _was_close, odds=0.2),
        Reaction(_their_keeper, one_of(joy.ROAR, joy.FIST_PUMP), detail_is(Miss.SAVED), odds=0.5),
    ],
    Kind.SHOOT_OUT_KICK: [
        Reaction(the_player, one_of(joy.FIST_PUMP, joy.ROAR), lambda kick: kick.value == 1),
        Reaction(the_player, _AGONY, lambda kick: kick.value == 0),
        Reaction(team_mates, one_of(joy.APPLAUSE, joy.SALUTE), lambda kick: kick.value == 1),
        Reaction(opponents, one_of(joy.ARMS_UP, joy.TRIUMPH), lambda kick: kick.value == 0),
    ],
    Kind.FOUL: [Reaction(the_player, one_of(sorrow.PROTEST, sorrow.INNOCENCE), odds=0.75)],
    Kind.CARD: [Reaction(the_player, _DISBELIEF, after=(2.4, 2.9))],
    Kind.OFFSIDE: [
        Reaction(_their_last_men, one_of(sorrow.APPEAL), odds=0.7, after=AT_ONCE),
        Reaction(the_player, _DISBELIEF, after=IN_HIS_TIME),
        Reaction(_assistant, in_turn(Point(signal.FLAG_OFFSIDE, the_spot)), after=(1.9, 1.9)),
    ],
    Kind.OUT_OF_BOUNDS: [
        Reaction(nearest_of_each_side, one_of(sorrow.APPEAL), odds=0.45, after=(0.05, 0.1)),
    ],
    Kind.ADVANTAGE: [Reaction(_referee, in_turn(signal.ADVANTAGE))],
    Kind.RESTART: [
        _given(Restart.FREE_KICK, signal.WHISTLE, _FREE_KICK),
        _given(Restart.INDIRECT_FREE_KICK, signal.WHISTLE, _FREE_KICK),
        _given(Restart.PENALTY, signal.WHISTLE, Point(signal.PENALTY, the_spot)),
        _given(Restart.CORNER, Point(signal.CORNER, the_spot)),
        _given(Restart.GOAL_KICK, Point(signal.GOAL_KICK, the_spot)),
        _given(Restart.THROW_IN, _FREE_KICK),
        _flagged(Restart.THROW_IN, _FLAG_THEIR_WAY),
        _flagged(Restart.CORNER, Point(signal.FLAG_CORNER, their_way)),
        _flagged(Restart.GOAL_KICK, Point(signal.FLAG_GOAL_KICK, the_spot)),
        Reaction(_assistant_close_by, in_turn(signal.FLAG_FOUL, _FLAG_THEIR_WAY),
                 detail_is(Restart.FREE_KICK)),
    ],
    Kind.SUBSTITUTION: [
        Reaction(_assistant, in_turn(signal.FLAG_SUBSTITUTION), is_the_first_change),
    ],
    Kind.PERIOD_END: [
        Reaction(_referee, in_turn(signal.LONG_WHISTLE, signal.FULL_TIME), after=(0, 0)),
        *THE_RESULT,
    ],
})
# fmt: on
