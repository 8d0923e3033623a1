"""Small recordings made by hand."""

import numpy as np

from animation.skeleton import NAMES
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import BodyFrame, Frame
from sim_core.recording.recording import Recording
from sim_core.records import table
from tests.models.headers import header

PLACES = (4.0, 2.0, 0.0)  # the x of the home player, the away player and the referee, at y = -4
BALL = (6.0, -4.0, 1.0)
SCORE_AT = 1.0


def still_frames(count):
    match, bodies = table(Frame, count), table(BodyFrame, (count, len(PLACES)))
    match["period"], match["game_clock"], match["shot_clock"] = 1, 600, 24
    match["ball_x"], match["ball_y"], match["ball_z"] = BALL
    bodies["present"], bodies["x"], bodies["y"] = 1, PLACES, -4
    return match, bodies


def one_basket():
    """Nobody moves, but the home side is given a three at the end at +x."""
    recording = Recording(header())
    recording.add_frames(*still_frames(300))
    score = table(Event, 1)
    score["time"], score["kind"], score["value"] = SCORE_AT, Kind.SCORE, 3
    score["x"], score["vx"] = 12.7, 2
    recording.event_log.add(score)
    return recording


def at_rest(moment):
    skinning = np.zeros((len(moment.bodies), len(NAMES), 3, 4), np.float32)
    skinning[..., :3] = np.eye(3)
    skinning[..., 0, 3], skinning[..., 1, 3] = moment.bodies["x"][:, None], -4
    return skinning
