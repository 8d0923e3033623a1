"""Which way a player turns for a touch, and with which foot he makes it."""

import cmath

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.frames import Hand, Move
from tools.detection.findings import Happening
from tools.importing.filming.acting import (
    Act,
    Acting,
    side_of,
)
from tools.importing.filming.footage import Footage
from tools.importing.filming.soccer.moves import STRUCK, THROW_WIND_UP_S, WIND_UP_S
from tools.importing.filming.soccer.stances import JOCKEYS_BELOW
from tools.importing.tracking import frames_in

WEAKER_FOOT_FROM = 0.3  # m to his left
# Degrees that he may face away from the ball's line, by his m/s: the animation turns the rest.
LEEWAY = ((1.0, 6.0), (25.0, 75.0))
_BY_HAND = (Move.CATCH, Move.THROW_IN, Move.OVERHEAD_PASS)


def show_move(footage: Footage, acting: Acting, touch: Happening, move: Move) -> None:
    player, frame = touch.player, footage.frame_at(touch.time)
    if touch.kind in (Kind.PASS, Kind.SHOT) and touch.detail:
        move = Move(touch.detail)
    running, to_ball = footage.running(player, frame), footage.to_ball(player, frame)
    ahead, leeway = _line_of(footage, touch, move), float(np.interp(abs(running), *LEEWAY))
    acting.turn(player, frame, ahead, leeway / 3 if move in _BY_HAND else leeway)
    hand = Hand.BOTH if move in (*_BY_HAND, Move.DIVE) else Hand.RIGHT
    if hand == Hand.RIGHT and ahead:
        wide = abs((to_ball * cmath.rect(1.0, -cmath.phase(ahead))).imag) > WEAKER_FOOT_FROM
        hand = side_of(to_ball, ahead) if wide else Hand.RIGHT
    thrown = move in (Move.THROW_IN, Move.OVERHEAD_PASS)
    if thrown:
        acting.turn(player, max(frame - frames_in(THROW_WIND_UP_S), 0), ahead, leeway)
    acting.acts.append(
        Act(player, touch.time, move, hand, THROW_WIND_UP_S if thrown else WIND_UP_S)
    )
    acting.moves[touch] = move


def _line_of(footage: Footage, touch: Happening, move: Move) -> complex:
    """The way that he should face: after a ball that he sends, and at one that he meets."""
    frame = footage.frame_at(touch.time)
    going, coming = footage.going(frame)[0], footage.coming(frame)
    running = footage.running(touch.player, frame)
    if move == Move.HEADER and going and coming:
        return going / abs(going) - coming / abs(coming)
    if touch.kind in STRUCK or touch.kind == Kind.DRIBBLE:
        return going
    if move in (Move.CATCH, Move.DIVE, Move.CHEST) or abs(running) < JOCKEYS_BELOW:
        return -coming if abs(coming) > abs(running) else footage.to_ball(touch.player, frame)
    return running
