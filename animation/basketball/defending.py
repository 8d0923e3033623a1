"""Flourishes that no move announces: a hand on the ball, a close-out, a screen's collision."""

from dataclasses import replace
from typing import Any

import numpy as np

from animation.actions import Action, unannounced
from animation.arrays import Flags, runs
from animation.basketball import contests
from animation.basketball.situations import seen_by, settled
from animation.circumstances import Circumstances
from animation.graph import OneShot
from animation.pose import LEFT_SIDE, RIGHT_SIDE
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE, Hand, Stance

ARMS_LENGTH, CLOSES_OUT_FROM = 1.9, 4.2  # m from the ball
CLOSING, RUNNING = 1.2, 2.6  # m/s
MIDDLE = 0.12  # m to either side, within which the ball does not make him change hands
LEAST_FRAMES = 5  # a hand does not go up for less

EXTRAS = {
    "close-out": OneShot(contests.CLOSE_OUT, fade_in=0.3, fade_out=0.4),
    "hand up": OneShot(contests.HAND_UP, fade_in=0.35, fade_out=0.4),
    "dig": OneShot(contests.DIG, fade_in=0.35, fade_out=0.4),
    "brace": OneShot(contests.BRACE, wind_up=0.3, follow_through=0.5),
    "fight over": OneShot(contests.FIGHT_OVER, wind_up=0.3, follow_through=0.6, fade_in=0.28),
}


def hands_on_the_ball(actions: list[Action], around: Circumstances) -> list[Action]:
    """He runs at a man who can shoot with a hand high, keeps it up, and digs at a dribble."""
    own, match = around.own, around.match
    marks = (own["marking"] == match["holder"]) & (match["holder"] >= 0) & (match["live"] != 0)
    if not marks.any():
        return actions
    ball = seen_by(own, match["ball_x"], match["ball_y"])
    velocity = np.gradient(own["x"] + 1j * own["y"]) * FRAME_RATE * 1j * np.exp(-1j * own["facing"])
    marks &= ball.imag > 0.0
    holds = match["grip"] == Hand.BOTH
    closes = marks & holds & (abs(ball) < CLOSES_OUT_FROM) & (velocity.imag > CLOSING)
    is_set = marks & (own["stance"] == Stance.MARK) & (abs(ball) < ARMS_LENGTH)
    is_set &= abs(velocity) < RUNNING
    # The side on which the ball last was, clear of his middle.
    last = np.maximum.accumulate(np.arange(len(own)) * (abs(ball.real) > MIDDLE))
    left = ball.real[last] < 0.0
    better = LEFT_SIDE if around.person.left_handed else RIGHT_SIDE
    held = [
        *_held("dig", is_set & ~holds & ~left, RIGHT_SIDE),
        *_held("dig", is_set & ~holds & left, LEFT_SIDE),
        *_held("hand up", is_set & holds, better),
        *_held("close-out", closes, better),
    ]
    return [*held, *actions]


def _held(name: str, flags: Flags, side: int) -> list[Action]:
    """A still pose for each run of frames. It fades out after the run, under whatever follows."""
    shot, held = EXTRAS[name], []
    for first, stop in runs(settled(flags)):
        if stop - first >= LEAST_FRAMES:
            begin, lasting = first / FRAME_RATE, (stop - first) / FRAME_RATE
            kept = replace(shot, follow_through=max(lasting - shot.fade_in, 0.0) + shot.fade_out)
            held.append(unannounced(kept, side, begin + shot.fade_in, begin))
    return held


def screens(actions: list[Action], around: Circumstances) -> list[Action]:
    """The screener braces, and the man who runs into him is knocked upright."""
    _, events = around.setting.events_since(around.origin)
    events = events[events["kind"] == Kind.SCREEN]
    his = (events["player"] == around.body) | (events["to_player"] == around.body)
    return [*(_collision(event, around) for event in events[his]), *actions]


def _collision(screen: Any, around: Circumstances) -> Action:
    bodies = around.setting.frames.bodies[around.setting.frame_at(screen["time"])]
    screener = bodies[screen["player"]]
    on_his_right = seen_by(bodies[around.body], screener["x"], screener["y"]).real >= 0.0
    shot = EXTRAS["brace" if around.body == screen["player"] else "fight over"]
    time = screen["time"] - around.origin
    return unannounced(shot, RIGHT_SIDE if on_his_right else LEFT_SIDE, time)
