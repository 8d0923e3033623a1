"""What sort of pass it is, in open play."""

import numpy as np

from sim_core.recording.events import Delivery
from sim_core.recording.frames import NOBODY
from tools.detection.soccer.course import norm
from tools.detection.soccer.scene import Scene
from tools.detection.soccer.spells import Spell

LOFTED, LONG = 1.8, 15.0  # m high, and m long at least
FROM_BOX_LINE = 1.8  # times the depth of the box: a cross comes from no deeper
FROM_FLANK = 0.8  # of the way from the middle of the box to its side, at least
INTO_SPACE = 6.0  # m that the receiver runs on, to a ball that goes forward


def delivery_of(scene: Scene, spell: Spell, receiver: int) -> Delivery:
    pitch, tracking = scene.pitch, scene.tracking
    way = tracking.way_of(scene.teams[spell.player], spell.release)
    start, end = scene.ball[[spell.release, spell.end]] * way
    heights = tracking.ball[spell.release : spell.end + 1, 2]
    lofted = np.fmax.reduce(heights) > LOFTED and norm(end - start) > LONG
    wide = abs(start[1]) > FROM_FLANK * pitch.box_half_width
    deep = start[0] > pitch.half_length - FROM_BOX_LINE * pitch.box_depth
    in_box = end[0] > pitch.half_length - pitch.box_depth and abs(end[1]) < pitch.box_half_width
    if lofted:
        return Delivery.CROSS if wide and deep and in_box else Delivery.LOFTED
    if receiver == NOBODY or not end[0] > max(start[0], 0.0):
        return Delivery.OPEN_PLAY
    runs = end[0] - tracking.places[spell.release, receiver, 0] * way
    return Delivery.THROUGH if runs > INTO_SPACE else Delivery.OPEN_PLAY
