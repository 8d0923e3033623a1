"""Going on from a moment at which the ball is in play."""

import numpy as np

from sim_core.recording.events import TOUCHES, Delivery, Event, Kind, Restart
from sim_core.recording.frames import AWAY, HOME, NOBODY, Move
from sim_core.soccer.lookups import members, nearest, team_of
from sim_core.soccer.possession import register_touch
from sim_core.soccer.state import PLAYERS, SHOOT_OUT, Model, Phase, State
from tools.lab.what_if.scene import Scene
from tools.lab.what_if.soccer.books import next_to_kick
from tools.lab.what_if.squads import Bodies

_LONGEST_SHOT_S = 4.0
_LONG_AGO_S = 60.0


def go_live(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    possession, ball = state.possession, state.ball
    state.phase, state.clock.kicked_off = Phase.LIVE, True
    state.stoppage.kind, state.stoppage.lined_up_at = Restart.NONE, -_LONG_AGO_S
    row, who = scene.last_row(*TOUCHES), state.holder
    touch: Event | None = None if row == NOBODY else scene.past[row]
    if who != NOBODY:
        possession.team = team_of(who)
    elif touch is not None and touch.player in bodies:
        who = bodies[touch.player]
    else:
        who = nearest(state, members(possession.team), ball.x, ball.y, NOBODY)
    register_touch(model, state, who, True)
    touched = state.time - _LONG_AGO_S if touch is None else touch.time
    possession.touched_at = state.players[who].last_touch = touched
    _date_possession(state, scene)
    if state.holder == NOBODY and touch is not None:
        _judge_offside_then(state, state.time - touched)
        if touch.kind == Kind.PASS:
            _follow_pass(state, touch, row, bodies)
    _follow_shot(state, scene, bodies)
    if state.clock.period == SHOOT_OUT:
        kick = scene.last(Kind.SHOT)
        state.stoppage.team = next_to_kick(state)
        state.stoppage.taker = who if kick is None else bodies.get(kick.player, who)


def _date_possession(state: State, scene: Scene) -> None:
    """A counter-attack is one from a ball that was won in open play."""
    possession = state.possession
    events = scene.so_far(Kind.CATCH, Kind.PASS, Kind.RESTART)
    ends = np.flatnonzero((events["team"] != possession.team) | (events["kind"] == Kind.RESTART))
    spell = events[ends[-1] + 1 :] if len(ends) else events
    won = len(ends) and events[ends[-1]]["kind"] != Kind.RESTART
    possession.spell_began = spell[0]["time"] if len(spell) else state.time
    possession.since = possession.spell_began - (0.0 if won else _LONG_AGO_S)
    gained = scene.last(Kind.CATCH, Kind.SAVE)
    possession.holder_since = possession.touched_at if gained is None else gained.time


def _judge_offside_then(state: State, ago: float) -> None:
    """A man who has run beyond the line since the ball was played is onside."""
    for team in (HOME, AWAY):
        way = state.teams[team].attacks
        depths = {
            who: way * (body.x - ago * body.vx)
            for who, body in enumerate(state.bodies[:PLAYERS])
            if body.present
        }
        line = sorted(depth for who, depth in depths.items() if team_of(who) != team)[-2:][0]
        for who in members(team):
            state.players[who].offside &= depths.get(who, 0.0) > line


def _follow_pass(state: State, release: Event, row: int, bodies: Bodies) -> None:
    possession = state.possession
    possession.pass_row, possession.receiver = row, bodies.get(release.to_player, NOBODY)
    possession.back_pass = release.detail != Move.HEADER
    possession.delivery = release.value
    possession.indirect = release.value in (Delivery.THROW_IN, Delivery.INDIRECT_FREE_KICK)
    if Delivery.KICK_OFF <= release.value <= Delivery.PENALTY:
        possession.restarter = possession.last_touch
    if release.value in (Delivery.THROW_IN, Delivery.GOAL_KICK, Delivery.CORNER):
        for player in state.players:
            player.offside = False


def _follow_shot(state: State, scene: Scene, bodies: Bodies) -> None:
    shot, row = state.shot, scene.undecided_shot(_LONGEST_SHOT_S)
    shot.assist = NOBODY
    if row != NOBODY and scene.past[row]["player"] in bodies:
        shot.pending, shot.row, shot.shooter = True, row, bodies[scene.past[row]["player"]]
        shot.saved, shot.blocked = (scene.last_row(kind) > row for kind in (Kind.SAVE, Kind.BLOCK))
        state.possession.delivery = scene.past[row]["value"]
