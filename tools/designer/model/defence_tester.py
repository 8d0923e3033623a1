"""Five attackers who stand where they are put, and what the engine's defence does about them.

The kernels run as plain Python here, so nothing is compiled.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from sim_core.actions import nth
from sim_core.basketball.defending.areas import ZONES, Zone, zone_of
from sim_core.basketball.defending.defence import defend
from sim_core.basketball.defending.defence_plan import Scheme
from sim_core.basketball.defending.man_to_man import follow_table
from sim_core.basketball.defending.marking import DefenceTable, Gaze, marking_spot
from sim_core.basketball.defending.match_ups import match_up
from sim_core.basketball.lookups import defence_of as plan_of
from sim_core.basketball.lookups import members
from sim_core.basketball.match import Match
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.records import blank
from sim_core.running import go
from strategies.basketball.defending import compile_defence
from strategies.basketball.member import AVERAGE
from strategies.basketball.parts import Defence
from strategies.compile import compile_team
from strategies.defence import Case
from strategies.defence_words import ON_BALL, Sides
from strategies.schema import FORMAT, BasketballStrategy
from strategies.sports import BASKETBALL
from tools.designer.model.defence_table import defence_of, table_of
from tools.designer.model.document import Document
from tools.designer.model.drawing import on_field
from tools.designer.model.rotation import match_ups_of, starters_of
from tools.designer.model.squad import squad_of
from tools.designer.model.unpacked import unpacked

_FIRST_PLACES = (4.0 + 0.6j, 6.6 + 5.6j, 6.6 - 5.6j, 13.0 - 7.1j, 11.0 + 3.2j)
_BACK_AT = (7.0 + 0j, 8.5 + 2.4j, 8.5 - 2.4j, 11.5 - 2.0j, 11.5 + 2.0j)  # where defenders wait
_ROUNDS = 3  # of thinking and moving: help that a sudden move calls for has gone home by then


class Job(Enum):
    TABLE = auto()
    ZONE = auto()
    HELP = auto()
    DENY = auto()
    PRESS = auto()


@dataclass
class Attacker:
    place: complex
    number: int
    three: float = AVERAGE


class Guard(NamedTuple):
    name: str
    number: int
    place: complex
    looks_at: complex
    man: int  # among the attackers, from 0
    job: Job
    case: Case  # of the table, which only Job.TABLE follows


class DefenceTester:
    """As in a game, a defender keeps to his man until another pairing is much nearer."""

    def __init__(self) -> None:
        sheet = compile_team(BasketballStrategy(format=FORMAT, sport=BASKETBALL.name, name="-"))
        match = Match(sheet, sheet, 0, frames=False)
        self._model, self._state = unpacked(match.model), unpacked(match.state)
        state = self._state
        state.phase, state.possession.team, state.holder = Phase.LIVE, HOME, NOBODY
        state.teams[HOME].attacks, state.teams[AWAY].attacks = 1, -1
        self.attackers = [Attacker(place, number) for number, place in enumerate(_FIRST_PLACES, 1)]
        self.holder = 0
        self._guards: list[Guard] = []
        self._asked: object = None
        self._paired_for: object = None
        self._planned: object = None
        self._sides = _telling_sides_by_gaze()

    def move(self, attacker: int, place: complex) -> None:
        self.attackers[attacker].place = on_field(place, BASKETBALL)

    def pair_up_again(self) -> None:
        self._asked = self._paired_for = None

    def zone_of(self, attacker: int) -> Zone:
        place = self.attackers[attacker].place
        return Zone(zone_of(self._model.court, place.real, place.imag))

    def guards(self, document: Document) -> Sequence[Guard]:
        """Raises an InputError if the table or the roster cannot be read."""
        table, stand = table_of(document), [vars(each).copy() for each in self.attackers]
        if self._planned != (document.version, table):
            self._coach(document)
            self._planned, self._asked = (document.version, table), None
        if self._asked != (stand, self.holder):
            self._guards, self._asked = self._defend(), (stand, self.holder)
        return self._guards

    def _coach(self, document: Document) -> None:
        defence, squad = defence_of(document).read(), squad_of(document)
        plan = compile_defence(defence.model_copy(update={"table": Defence().table}))
        plan.table = table_of(document).listing.table
        self._model.coaching[AWAY].defences[0] = unpacked(plan)
        starters, marks = starters_of(document, squad), match_ups_of(document, squad)
        self._starters = [squad[place] for place in starters]
        for who, place in zip(members(AWAY), starters, strict=True):
            rating = self._state.ratings[who]
            rating.height, rating.guards = squad[place].height, marks.get(place, NOBODY)
        self._orders = defence.scheme, defence.allocation, marks, self._starters

    def _defend(self) -> list[Guard]:
        model, state = self._model, self._state
        for who, attacker in zip(members(HOME), self.attackers, strict=True):
            self._put(who, attacker.place)
            state.ratings[who].number, state.ratings[who].three = attacker.number, attacker.three
        pairing = self._orders, [each.number for each in self.attackers]
        if pairing != self._paired_for:
            self._pair_up()
            self._paired_for = pairing
        # The ball is with its handler, but in no hands from which it could be stolen.
        state.possession.handler, ball = self.holder, self.attackers[self.holder].place
        state.ball.x, state.ball.y = ball.real, ball.imag
        for _ in range(_ROUNDS):
            for who in members(AWAY):
                self._stop(who)
            defend(model, state)
            for who in members(AWAY):
                step = nth(state.players[who].legs, 0)
                self._put(who, complex(step.x, step.y))
        return [self._guard(role, who) for role, who in enumerate(members(AWAY))]

    def _pair_up(self) -> None:
        """As they do while the ball is brought up."""
        for who, place in zip(members(AWAY), _BACK_AT, strict=True):
            self._put(who, place)
            self._state.players[who].marking = NOBODY
        self._state.ball.x = 0.0
        match_up(self._model, self._state, AWAY)

    def _put(self, who: int, place: complex) -> None:
        self._state.bodies[who].x, self._state.bodies[who].y = place.real, place.imag

    def _stop(self, who: int) -> None:
        body = self._state.bodies[who]
        go(self._state.players[who].legs, body.x, body.y, 0.0)

    def _guard(self, role: int, who: int) -> Guard:
        body, player = self._state.bodies[who], self._state.players[who]
        member = self._starters[role]
        place, man = complex(body.x, body.y), int(player.marking)
        looks_at = complex(player.post.look_x, player.post.look_y)
        return Guard(
            member.name, member.number, place, looks_at, man, self._job(who), self._case(man)
        )

    def _job(self, who: int) -> Job:
        model, state = self._model, self._state
        post, on_ball = state.players[who].post, state.players[who].marking == self.holder
        chosen = post.x, post.y
        follow_table(model, state, who, self.holder)
        if chosen == (post.x, post.y):
            return Job.TABLE
        if who == state.teams[AWAY].helper:
            return Job.HELP
        if plan_of(model, state, AWAY).scheme == Scheme.ZONE:
            return Job.TABLE if on_ball else Job.ZONE
        return Job.PRESS if on_ball else Job.DENY

    def _case(self, man: int) -> Case:
        if man == self.holder:
            return self.zone_of(man), ON_BALL, Sides.ANY
        ball, his = self.attackers[self.holder].place, self.attackers[man].place
        places = ball.real, ball.imag, his.real, his.imag
        look = marking_spot(self._model.court, self._sides, *places, False)[2:]
        side = Sides.SAME if complex(*look) == his else Sides.OPPOSITE
        return self.zone_of(self.holder), self.zone_of(man), side


def _telling_sides_by_gaze() -> DefenceTable:
    """A table whose answer shows which side's row the engine has read."""
    table = blank(DefenceTable)
    for stances in table.ball_in:
        for zone in range(ZONES):
            stances.same_side[zone].gaze = Gaze.TARGET
            stances.opposite_side[zone].gaze = Gaze.BALL
    return unpacked(table)
