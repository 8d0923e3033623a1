"""Each person's frames: where he is, which way he faces and looks, and the move that he makes."""

import math
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import uniform_filter1d

from sim_core.recording.easing import eased
from sim_core.recording.frames import FOLLOW_THROUGH_S, GROUNDED_S, BodyFrame, Move
from sim_core.recording.telling import BEHIND_HIM, EYE_HEIGHT, NECK_TILT, NECK_TURN
from sim_core.records import Table, table
from tools.importing.filming.acting import Acting, Turn, first_frame_from
from tools.importing.filming.footage import Footage

Angles = NDArray[np.float32]

_TURN_FRAMES = 16  # to turn to a touch, and to turn back
_HEAD_FRAMES = 7  # to turn the head
_WATCHES_ABOVE = {"basketball": 1.4, "soccer": 0.8}  # m: nobody follows each bounce
_NEAREST_SIGHT = 0.3  # m
_GROUNDED = (Move.SLIDE, Move.DIVE, Move.FALL)
_TOLD = ("move", "hand", "move_start", "contact_time", "contact_x", "contact_y", "contact_z")


class Bodies:
    """Keeps a few small columns for the whole match, and makes the wide frames a few at a time."""

    def __init__(self, footage: Footage, acting: Acting) -> None:
        self._footage, self._acting = footage, acting
        self._facing = _facings(footage, acting.turns)
        self._gaze, self._pitch = np.zeros((2, *self._facing.shape), np.float32)
        for body in range(len(self._facing)):
            self._look(body)
        self._told, self._telling = _announcements(footage, acting)

    def frames(self, span: slice) -> Table:
        footage, acting = self._footage, self._acting
        present, places = footage.present[:, span].T, footage.places[:, span].T
        rows = table(BodyFrame, present.shape)
        rows["present"], rows["x"], rows["y"] = present, places.real, places.imag
        rows["z"] = np.fmax(footage.tracking.places[span, :, 2], 0.0) * present
        rows["facing"], rows["gaze"] = self._facing[:, span].T, self._gaze[:, span].T
        rows["gaze_pitch"] = self._pitch[:, span].T
        rows["stance"], rows["marking"] = acting.stance[:, span].T, acting.marking[:, span].T
        telling = self._telling[:, span].T
        moving = np.nonzero(telling)
        for name, column in zip(_TOLD, self._told[telling[moving]].T, strict=True):
            rows[name][moving] = column
        return rows

    def _look(self, body: int) -> None:
        """At the ball, as far as a neck turns. With it in his hands he looks ahead."""
        footage, acting = self._footage, self._acting
        frames = np.flatnonzero(footage.present[body])
        sight = (footage.ball[frames] - footage.places[body, frames]).astype(np.complex64)
        facing, distance = self._facing[body, frames], np.abs(sight)
        turn = _wrapped(np.angle(sight) - facing)
        level = np.maximum(footage.height[frames], _WATCHES_ABOVE[footage.header.sport])
        eyes = EYE_HEIGHT * footage.header.cast[body].height
        tilt = np.arctan2((level - eyes).astype(np.float32), distance + _NEAREST_SIGHT)
        own = acting.holder[frames] == body
        by_hand = own & ((acting.grip[frames] > 0) | (footage.header.sport == "basketball"))
        turn[own | (np.abs(turn) > BEHIND_HIM) | (distance < 2 * _NEAREST_SIGHT)] = 0.0
        tilt[by_hand] = 0.0
        turn = uniform_filter1d(turn.clip(-NECK_TURN, NECK_TURN), _HEAD_FRAMES)
        self._gaze[body, frames] = _wrapped(facing + turn)
        self._pitch[body, frames] = uniform_filter1d(tilt.clip(-NECK_TILT, NECK_TILT), _HEAD_FRAMES)


def _wrapped(angles: Angles) -> Angles:
    return angles - np.float32(math.tau) * np.rint(angles / np.float32(math.tau))


def _facings(footage: Footage, turns: list[Turn]) -> Angles:
    """Shape (cast, frames): the Tracking's, but turned to each touch."""
    tracked = footage.tracking.facing
    facings = np.zeros(footage.present.shape, np.float32)
    if tracked is not None:
        np.copyto(facings, tracked.T, where=footage.present & ~np.isnan(tracked.T))
    wanted: dict[int, dict[int, Turn]] = defaultdict(dict)
    for turn in turns:
        wanted[turn.player][turn.frame] = turn
    for body, by_frame in wanted.items():
        facings[body] = _turned(facings[body], [by_frame[frame] for frame in sorted(by_frame)])
    return facings


def _turned(facing: Angles, turns: list[Turn]) -> Angles:
    """Between two touches he takes the short way round, however the tracked facing spins."""
    tracked = np.unwrap(facing.astype(float))
    frames, headings = np.array([turn.frame for turn in turns]), np.zeros(len(turns))
    for index, turn in enumerate(turns):
        start = own = tracked[turn.frame]
        if index and turn.frame - frames[index - 1] < _TURN_FRAMES:
            start = headings[index - 1]
        off = math.remainder(own - turn.heading, math.tau)
        heading = turn.heading + min(max(off, -turn.leeway), turn.leeway)
        headings[index] = start + math.remainder(heading - start, math.tau)
        # What follows is measured from the heading that he now has, by whole turns.
        whole = math.tau * round((headings[index] - own) / math.tau)
        if whole:
            tracked[turn.frame :] += whole
    share = eased(len(facing), frames, np.ones(len(frames)), _TURN_FRAMES)
    turned = (1.0 - share) * tracked + eased(len(facing), frames, headings, _TURN_FRAMES)
    return (turned - math.tau * np.rint(turned / math.tau)).astype(np.float32)


def _announcements(
    footage: Footage, acting: Acting
) -> tuple[NDArray[np.float64], NDArray[np.int32]]:
    """Rows of the columns in _TOLD, and for each person and frame his row, or 0 for none."""
    told, telling = [(0.0,) * len(_TOLD)], np.zeros(footage.present.shape, np.int32)
    free_from = np.zeros(len(telling), int)  # the frame after each one's last contact
    for act in sorted(acting.acts, key=lambda act: act.time):
        take = footage.take_of(footage.frame_at(act.time))
        lasts = GROUNDED_S if act.move in _GROUNDED else FOLLOW_THROUGH_S
        start = max(act.time - act.wind_up, 0.0)
        first = max(first_frame_from(start), free_from[act.player], take.start)
        telling[act.player, first : min(first_frame_from(act.time + lasts), take.stop)] = len(told)
        free_from[act.player] = first_frame_from(act.time) + 1
        told.append((act.move, act.hand, start, act.time, *footage.ball_at(act.time)))
    telling[~footage.present] = 0
    return np.array(told), telling
