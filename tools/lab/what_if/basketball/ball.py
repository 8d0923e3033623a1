"""Whose the ball is, and where: in a hand, in a dribble, or on its way to the hoop."""

import math

import numpy as np

from sim_core.basketball.court import NET_DEPTH, RIM_HEIGHT, RIM_RADIUS
from sim_core.basketball.lookups import members, nearest, side_of, strong_hand, team_of
from sim_core.basketball.possession import give_ball, let_go
from sim_core.basketball.skills.dribbling import (
    HAND_HEIGHT,
    ON_HAND_S,
    POCKET_AHEAD,
    POCKET_LEFT,
    PUSH_SPEED,
)
from sim_core.basketball.state import PLAYERS, Flight, Model, State
from sim_core.physics.ball import launch
from sim_core.physics.holding import guide
from sim_core.recording.events import TOUCHES, Foul, Kind
from sim_core.recording.frames import NOBODY, Hand, Move, Stance
from tools.lab.what_if.scene import Scene
from tools.lab.what_if.squads import Bodies
from tools.trials.basketball import put_ball_in_hands
from tools.trials.placing import place_of

_LONGEST_SHOT_S = 5.0
WITHIN_REACH = 1.2  # m: a tracked holder's ball that is farther off is not in his hands yet
_TOUCHES_READ = 8  # back from the moment, to find who last had the ball


def set_possession(state: State, scene: Scene, bodies: Bodies) -> None:
    possession, touches = state.possession, scene.so_far(*TOUCHES)
    possession.team = scene.team_in_possession
    lately = touches["player"][-_TOUCHES_READ:].tolist()
    players = [c for c in lately if bodies.get(c, PLAYERS) < PLAYERS]
    touched = [members(possession.team)[0], *(bodies[column] for column in players)]
    possession.last_touch = touched[-1]
    possession.handler = [who for who in touched if team_of(who) == possession.team][-1]
    possession.receiver = possession.pass_row = possession.disturber = NOBODY
    possession.in_control = scene.last_row(Kind.SHOT) <= scene.last_row(Kind.CATCH, Kind.THROW_IN)
    state.clocks.rim_touched = not possession.in_control and (
        scene.last_row(Kind.RIM) > scene.last_row(Kind.SHOT)
    )
    if scene.frame.possession == NOBODY and not scene.header.origin:
        possession.team, possession.in_control = NOBODY, False


def place_ball(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    """One that the tracking has lost is in the hands of the likeliest man."""
    frame, ball, carry = scene.frame, state.ball, state.carry
    scene.set_ball(ball, model.ball_make.radius)
    state.holder, holder = NOBODY, bodies.get(frame.holder, NOBODY)
    let_go(state, Flight.LOOSE)
    if frame.ball_unseen:
        if holder == NOBODY:
            holder = nearest(state, members(state.possession.team), ball.x, ball.y, NOBODY)
        put_ball_in_hands(state, holder)
        launch(ball, state.bodies[holder].vx, state.bodies[holder].vy, 0.0, 0.0)
    if holder == NOBODY:
        return
    give_ball(model, state, holder)
    caught = scene.last(Kind.CATCH)
    carry.fed_by, state.table.lapses.feet_first = NOBODY, False
    if caught is not None and caught.player == frame.holder:
        carry.since = caught.time
        if caught.cause != NOBODY:
            carry.fed_by = bodies.get(scene.past[caught.cause]["player"], NOBODY)
    if not frame.ball_unseen:
        _keep_dribble(state, scene)


def _keep_dribble(state: State, scene: Scene) -> None:
    frame, ball, carry, holder = scene.frame, state.ball, state.carry, state.holder
    body, told = state.bodies[holder], state.players[holder].announcement
    if not frame.grip:
        due = told.move == Move.DRIBBLE and told.contact_time > state.time
        carry.grip, carry.dribbling = Hand.NONE, True
        carry.dribble_hand = told.hand if due else strong_hand(state, holder)
        carry.arrival = told.contact_time if due else state.time + ON_HAND_S
        seconds = carry.arrival - state.time
        carry.meet_x, carry.meet_y = body.x + seconds * body.vx, body.y + seconds * body.vy
    elif frame.grip != Hand.BOTH and scene.bodies[frame.holder]["stance"] == Stance.DRIBBLE:
        carry.dribbling, carry.grip = True, frame.grip
        carry.dribble_hand, height = carry.grip, HAND_HEIGHT * state.ratings[holder].height
        pocket = (POCKET_AHEAD, POCKET_LEFT * side_of(carry.grip), height)
        guide(carry, pocket, state.time + ON_HAND_S / 2, (0.0, 0.0, -PUSH_SPEED))
    elif abs(place_of(body) - complex(ball.x, ball.y)) > WITHIN_REACH and not frame.live:
        let_go(state, Flight.LOOSE)


def follow_shot(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    shot, ball, row = state.shot, state.ball, scene.undecided_shot(_LONGEST_SHOT_S)
    from_hoop = math.hypot(abs(ball.x) - model.court.hoop_x, ball.y)
    ball.in_net = from_hoop < RIM_RADIUS and RIM_HEIGHT - NET_DEPTH < ball.z < RIM_HEIGHT
    shot.assist = NOBODY
    if row == NOBODY or scene.past[row]["player"] not in bodies:
        return
    release, since = scene.past[row], scene.past[row:]
    shot.pending, shot.row, shot.shooter = True, row, bodies[release["player"]]
    shot.points, shot.released = release["value"] or 2, release["time"]
    shot.struck = bool(np.isin(since["kind"], (Kind.RIM, Kind.BOARD)).any())
    shot.blocked = Kind.BLOCK in since["kind"]
    shot.fouled = Foul.SHOOTING in since[since["kind"] == Kind.FOUL]["detail"]
    state.flight, state.possession.team = Flight.SHOT, team_of(shot.shooter)
