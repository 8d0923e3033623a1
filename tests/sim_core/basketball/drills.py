"""Scenarios for the officials. A drill runs the bodies and the referees with no coach or defence
deciding anything, so that a test sees only what it has ordered."""

from dataclasses import replace
from functools import cache

import pytest

from sim_core.basketball.match import Match
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import set_phase
from sim_core.basketball.possession import award_possession, give_ball
from sim_core.basketball.state import PLAYERS
from sim_core.basketball.step import act, move, officiate
from sim_core.basketball.tuning import Tuning
from sim_core.physics.body import turn_toward
from sim_core.physics.constants import DT
from sim_core.records import copy_of, filled
from tests.sim_core.basketball.games import NO_LUCK, drawn, place

both_leagues = pytest.mark.parametrize("rules", ["nba", "fiba"])


@cache
def squad(size=12):
    sheet = drawn()
    return replace(sheet, people=sheet.people[:size], ratings=sheet.ratings[:size])


def without_luck(**tuning):
    return filled(Tuning, **(NO_LUCK | tuning))


def scene(places, rules="nba", holder=0, size=12, **tuning):
    """Live play with `holder` on the ball, and no luck but what `tuning` asks for. Home attacks +x
    and faces that way, away faces the other; players not placed are far off."""
    match = Match(squad(size), squad(size), 1, rules=rules, tuning=without_luck(**tuning))
    match.play_to_tick(1)  # the start of the period goes into the recording
    model, state = match.model, match.state
    for who in range(PLAYERS):
        place(match, who, *places.get(who, (-12.0, who - 4.5)))
        body = state.bodies[who]
        body.face_x = 1.0 if who < 5 else -1.0
        turn_toward(body, 99 * body.face_x, body.y, 1.0)
        state.players[who].legs.count = 0
    set_phase(state, Phase.LIVE)
    award_possession(model, state, holder // 5)
    body, ball = state.bodies[holder], state.ball
    ball.x, ball.y, ball.z = body.x + 0.3 * body.face_x, body.y, 1.2
    state.possession.in_frontcourt = body.x * body.face_x > 0
    give_ball(model, state, holder)
    state.possession.handler = state.possession.last_touch = holder
    state.clocks.game_runs = state.clocks.shot_runs = True
    return match


def drill(match, seconds, until=None, *, frozen=False):
    """The events of that time, or up to the tick of the first of the kind `until`. When `frozen`,
    only time passes."""
    model, state, events = match.model, match.state, []
    for _ in range(round(seconds / DT)):
        if frozen:
            state.tick += 1
            state.time = state.tick * DT
        else:
            act(model, state)
            move(model, state)
        officiate(model, state)
        events += [copy_of(event) for event in state.journal.events[: state.journal.count]]
        state.journal.count = 0
        if only(events, until):
            break
    return events


def only(events, kind):
    return [event for event in events if event.kind == kind]


def calls(events, kind):
    """As (detail, player)."""
    return [(event.detail, event.player) for event in only(events, kind)]


def set_game(match, period, clock, lead=0):
    """`lead` is the home team's."""
    state = match.state
    state.clocks.period, state.clocks.game = period, clock
    state.teams[0].score, state.teams[1].score = 80 + lead, 80
