"""The measures of the last touch of a spell, by which it is judged."""

from typing import NamedTuple

import numpy as np

from sim_core.recording.frames import NOBODY
from tools.detection.soccer.course import norm
from tools.detection.soccer.scene import Scene
from tools.detection.soccer.spells import Spell
from tools.importing.tracking import frames_in

HEAD_ON = 0.5  # the cosine of the turn of a ball that has only grazed him, at least
HEADED, LOFTED = 1.3, 1.8  # m
LONG = 15.0  # m: where height is unknown, a longer ball may have been lofted
LEADS_S = 1.0  # a pass may be to where the receiver will be
FALLS_SHORT, CARRIES_S = 0.5, 2.5  # a pass's range: from that share of its length, to so many s
REBOUND_S, REBOUNDS = 0.4, 1.0  # a blocked ball is that many m from the blocker so soon after


class Strike(NamedTuple):
    first_time: bool
    came: float  # m/s over the ground
    went: float
    away: float  # m/s, from him
    upfield: float  # m/s
    straight_on: bool
    headed: bool
    lofted: bool
    own_half: bool
    room: float  # m from the ball to the nearest opponent
    off_aim: float  # degrees from the teammate who is most nearly in its way
    length: float  # m, to the next touch or the end of the play
    left_behind: float  # m from the ball to him by then
    missed_by: float  # m from the ball to his nearest teammate by then
    to_teammate: bool
    rebounds: bool  # off the next man


def strike_of(scene: Scene, spell: Spell) -> Strike:
    frame, player, next_player = spell.release, spell.player, spell.next_player
    team, measured = scene.teams[player], scene.tracking.measured_height
    before, after = scene.course.before[spell.touches[0]], scene.course.after[frame]
    came, went, way = float(norm(before)), float(norm(after)), scene.tracking.way_of(team, frame)
    heights = scene.tracking.ball[frame : spell.end + 1, 2]
    length = float(norm(scene.ball[spell.end] - scene.ball[frame]))
    later = min(spell.end + frames_in(REBOUND_S), len(scene.live) - 1)
    return Strike(
        first_time=frame - spell.touches[0] <= scene.course.span,
        came=came,
        went=went,
        away=float(norm(after - scene.velocity_of(player, frame))),
        upfield=after[0] * way,
        straight_on=before @ after > HEAD_ON * came * went,
        headed=measured and heights[0] > HEADED and not scene.tracking.cast[player].goalkeeper,
        lofted=np.fmax.reduce(heights) > LOFTED if measured else length > LONG,
        own_half=scene.ball[frame, 0] * way < 0.0,
        room=scene.nearest(frame, scene.teams == 1 - team)[1],
        off_aim=_off_aim(scene, spell, length),
        length=length,
        left_behind=scene.gaps[spell.end, player],
        missed_by=scene.nearest(spell.end, scene.teammates(player))[1],
        to_teammate=next_player != NOBODY and scene.teams[next_player] == team,
        rebounds=next_player != NOBODY and scene.gaps[later, next_player] > REBOUNDS,
    )


def _off_aim(scene: Scene, spell: Spell, length: float) -> float:
    frame, velocity = spell.release, scene.course.after[spell.release]
    moments = slice(frame, frame + frames_in(LEADS_S) + 1, frames_in(LEADS_S / 2))
    to_mates = scene.tracking.places[moments, scene.teammates(spell.player), :2] - scene.ball[frame]
    distances, speed = norm(to_mates), float(norm(velocity))
    nearest = min(FALLS_SHORT * length, LONG)
    farthest = max(CARRIES_S * speed, length / FALLS_SHORT)
    in_range = (distances > nearest) & (distances < farthest)
    cosines = (to_mates @ velocity)[in_range] / (distances[in_range] * speed + 1e-9)
    return float(np.degrees(np.arccos(np.fmax.reduce(cosines, initial=-1.0))))
