"""Who does what on a basketball court, by the event."""

from animation.life import court_signals as signal
from animation.life import joy, sorrow
from animation.life.director import Life
from animation.life.full_time import THE_RESULT
from animation.life.gesture import Gesture
from animation.life.occasion import (
    Occasion,
    is_the_first_change,
    nearest_of_each_side,
    nearest_official,
    team_mates,
    the_other_man,
    the_other_way,
    the_player,
)
from animation.life.openings import Unmarked
from animation.life.reactions import (
    AT_ONCE,
    Point,
    Reaction,
    detail_is,
    in_turn,
    one_of,
)
from sim_core.recording.events import Foul, Kind, Turnover
from sim_core.recording.frames import OFFICIALS, Move

FLIGHT_S = 3.0  # the longest from a shot to its basket
FREE_THROWS_S = 120.0  # and from a foul to its last free throw


def _partner(occasion: Occasion) -> list[int]:
    """The nearest official soon has the ball in his hands, so the next one explains the call."""
    return occasion.nearest(occasion.members(OFFICIALS))[:2][-1:]


def _furthest_official(occasion: Occasion) -> list[int]:
    return occasion.nearest(occasion.members(OFFICIALS))[-1:]


def _trail(occasion: Occasion) -> list[int]:
    """The official behind the play."""
    depth = occasion.bodies["x"] * occasion.attacks(occasion.team)
    return sorted(occasion.members(OFFICIALS), key=depth.__getitem__)[:1]


def _is_a_three(occasion: Occasion) -> bool:
    return occasion.value == 3


def _is_and_one(occasion: Occasion) -> bool:
    fouls = occasion.earlier(Kind.FOUL, FLIGHT_S)
    return occasion.value > 1 and occasion.player in fouls["to_player"]


def _is_a_dunk(occasion: Occasion) -> bool:
    return Move.DUNK in occasion.earlier(Kind.SHOT, FLIGHT_S)["detail"][-1:]


def _throws_left(occasion: Occasion) -> int:
    """As an official tosses the ball to a player; 0 if it is for a throw-in."""
    fouls = occasion.earlier(Kind.FOUL, FREE_THROWS_S)
    if occasion.team != OFFICIALS or not len(fouls) or fouls[-1]["to_player"] != occasion.to_player:
        return 0
    since = occasion.time - fouls[-1]["time"]
    taken = int((occasion.earlier(Kind.SHOT, since)["detail"] == Move.FREE_THROW).sum())
    and_one = (occasion.earlier(Kind.SCORE, since)["value"] > 1).any()
    return min(int(fouls[-1]["value"]), 1 if and_one else 3) - taken


def _foul(kinds: tuple[Foul, ...], shown: Gesture) -> list[Reaction]:
    """With free throws to come, there is no direction to give."""
    return [
        Reaction(_partner, in_turn(signal.FOUL, shown, *then), after=AT_ONCE, when=when)
        for then, when in (
            ((), lambda foul: foul.detail in kinds and foul.value > 0),
            ((_TURNED_OVER,), lambda foul: foul.detail in kinds and foul.value <= 0),
        )
    ]


def _violation(kinds: tuple[Turnover, ...], *shown: Gesture) -> Reaction:
    steps = in_turn(signal.STOP_THE_CLOCK, *shown, _TURNED_OVER)
    return Reaction(_partner, steps, detail_is(*kinds), after=AT_ONCE)


_TURNED_OVER = Point(signal.DIRECTION, the_other_way)
_OPEN_MAN = Unmarked(room=3.0, reach=(4.0, 13.0), behind=4.0, odds=0.3)
_WHISTLE = Reaction(nearest_official, in_turn(signal.STOP_THE_CLOCK), after=AT_ONCE)
_OTHER_VIOLATIONS = (
    *(Turnover.BACKCOURT, Turnover.BASKET_INTERFERENCE),
    *(Turnover.EIGHT_SECONDS, Turnover.FIVE_SECONDS, Turnover.THREE_SECONDS),
)

# fmt: off
ON_THE_COURT = Life(hard_pace=3.1, reactions={
    Kind.CATCH: [Reaction(_OPEN_MAN, one_of(sorrow.CALL))],
    Kind.SHOT: [Reaction(_trail, in_turn(signal.THREE_ATTEMPTED), _is_a_three, after=(0, 0.05))],
    # Of two reactions by one man, he acts on the later.
    Kind.SCORE: [
        Reaction(the_player, one_of(joy.FIST_PUMP, joy.SALUTE), lambda s: s.value == 2, odds=0.2),
        Reaction(the_player, one_of(joy.ROAR, joy.FLEX), _is_a_dunk, odds=0.8, after=(0.3, 0.3)),
        Reaction(the_player, one_of(joy.THREE_UP, joy.THREES_DOWN, joy.FIST_PUMP), _is_a_three,
                 odds=0.85),
        Reaction(the_player, one_of(joy.AND_ONE, joy.FLEX, joy.ROAR), _is_and_one, after=AT_ONCE),
        Reaction(team_mates, one_of(joy.THREE_UP, joy.APPLAUSE, joy.SALUTE), _is_a_three, 0.25),
        Reaction(team_mates, one_of(joy.APPLAUSE, joy.ARMS_UP, joy.FIST_PUMP), _is_and_one, 0.7),
        Reaction(_trail, in_turn(signal.THREE_MADE), _is_a_three, after=AT_ONCE),
        Reaction(_partner, in_turn(signal.THREE_MADE), _is_a_three, after=AT_ONCE),
        Reaction(_partner, in_turn(signal.COUNT_IT, signal.ONE_SHOT), _is_and_one),
    ],
    Kind.MISS: [Reaction(the_player, one_of(sorrow.HEAD_DOWN), lambda miss: miss.value == 1, 0.5)],
    Kind.FOUL: [
        Reaction(nearest_official, in_turn(signal.FOUL), after=AT_ONCE),
        *_foul((Foul.PERSONAL, Foul.SHOOTING, Foul.ON_PURPOSE), signal.HANDS),
        *_foul((Foul.LOOSE_BALL,), signal.PUSHING),
        *_foul((Foul.BLOCKING, Foul.ILLEGAL_SCREEN), signal.BLOCKING),
        *_foul((Foul.CHARGE,), signal.CHARGING),
        Reaction(the_player, one_of(sorrow.PROTEST, sorrow.INNOCENCE, sorrow.HANDS_ON_HEAD,
                                    sorrow.APPEAL),
                 lambda foul: foul.detail != Foul.ON_PURPOSE, odds=0.75),
        Reaction(the_other_man, one_of(sorrow.TAKE_A_CHARGE), detail_is(Foul.CHARGE), after=(0, 0)),
    ],
    Kind.TURNOVER: [
        _violation((Turnover.TRAVELLING,), signal.TRAVELLING),
        _violation((Turnover.SHOT_CLOCK,), signal.SHOT_CLOCK),
        _violation(_OTHER_VIOLATIONS),
        Reaction(the_player, one_of(sorrow.PROTEST, sorrow.HEAD_DOWN),
                 detail_is(Turnover.TRAVELLING, *_OTHER_VIOLATIONS), odds=0.7),
    ],
    Kind.OUT_OF_BOUNDS: [
        _WHISTLE,
        Reaction(_partner, in_turn(signal.STOP_THE_CLOCK, _TURNED_OVER), after=AT_ONCE),
        Reaction(nearest_of_each_side, one_of(sorrow.APPEAL, sorrow.INNOCENCE), odds=0.5),
    ],
    Kind.VIOLATION: [_WHISTLE],
    Kind.HELD_BALL: [_WHISTLE, Reaction(_partner, in_turn(signal.JUMP_BALL), after=AT_ONCE)],
    Kind.TOSS: [
        Reaction(_partner, in_turn(signal.ONE_SHOT), lambda toss: _throws_left(toss) == 1),
        Reaction(_partner, in_turn(signal.TWO_SHOTS), lambda toss: _throws_left(toss) > 1),
    ],
    Kind.TIME_OUT: [
        Reaction(_furthest_official, in_turn(signal.STOP_THE_CLOCK, signal.TIME_OUT),
                 after=(1.0, 1.3)),
    ],
    Kind.SUBSTITUTION: [
        Reaction(_furthest_official, in_turn(signal.SUBSTITUTION), is_the_first_change),
    ],
    Kind.FOULED_OUT: [Reaction(the_player, in_turn(sorrow.HANDS_ON_HEAD, sorrow.HEAD_DOWN))],
    Kind.PERIOD_END: [
        _WHISTLE,
        *THE_RESULT,
    ],
})
# fmt: on
