"""What a footballer does about others, though no move announces it."""

from dataclasses import replace

import numpy as np

from animation.actions import Action, unannounced
from animation.arrays import runs
from animation.circumstances import Circumstances
from animation.pose import LEFT_SIDE, RIGHT_SIDE
from animation.soccer import one_shots as shots
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE, Stance

SHIELDS_WITHIN = 1.35  # m between their axes
IN_FRONT = 0.55  # the cosine of a bearing: a man further ahead is taken on, not held off
BRIEFEST_SHIELD = 5  # frames
WALL_WAITS_S = 0.3  # a man who was in the wall this long before a kick is in it at the kick


def shielding(actions: list[Action], around: Circumstances) -> list[Action]:
    """A dribbler holds off an opponent at his side or his back. His other moves play over that."""
    own = around.own
    dribbling = np.flatnonzero(own["stance"] == Stance.DRIBBLE)
    if not len(dribbling):
        return actions
    others = around.setting.frames.bodies[around.setting.frame_at(around.origin) + dribbling]
    teams = np.array([person.team for person in around.recording.header.cast])
    him = own[dribbling, None]
    # Real is ahead of him, and imaginary is to his left.
    to = (others["x"] - him["x"] + 1j * (others["y"] - him["y"])) * np.exp(-1j * him["facing"])
    close = (others["present"] != 0) & (teams == 1 - around.person.team)
    close &= (abs(to) < SHIELDS_WITHIN) & (to.real < IN_FRONT * abs(to))
    shields = []
    for side, beside in ((RIGHT_SIDE, to.imag <= 0.0), (LEFT_SIDE, to.imag > 0.0)):
        pressed = np.zeros(len(own), bool)
        pressed[dribbling] = (close & beside).any(axis=1)
        for start, stop in runs(pressed):
            if stop - start >= BRIEFEST_SHIELD:
                lasts = (stop - start) / FRAME_RATE + shots.SHIELD.fade_out
                shot = replace(shots.SHIELD, follow_through=lasts)
                shields.append(unannounced(shot, side, start / FRAME_RATE))
    return shields + actions


def bracing(actions: list[Action], around: Circumstances) -> list[Action]:
    """A man in the wall flinches as the free kick is taken."""
    in_wall = around.own["stance"] == Stance.WALL
    if not in_wall.any():
        return actions
    kicks = [
        touch.time
        for touches in around.ball.played.values()
        for touch in touches
        if touch.kind in (Kind.PASS, Kind.SHOT)
        and in_wall[max(int((touch.time - WALL_WAITS_S) * FRAME_RATE), 0)]
    ]
    return [unannounced(shots.BRACE, around.body % 2, time) for time in kicks] + actions
