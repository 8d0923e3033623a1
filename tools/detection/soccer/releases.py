"""How a spell on the ball ends: Khaustov's algorithm 3, but for the shots of shots.py.

To him every ball that goes from one player to another is a pass, unless it is lost within a few
metres. Here it must also have been struck, and meant for somebody.
"""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from sim_core.recording.frames import NOBODY
from tools.detection.soccer.course import norm
from tools.detection.soccer.runs import frames_in
from tools.detection.soccer.scene import Scene
from tools.detection.soccer.settings import Settings
from tools.detection.soccer.spells import Spell

STRUCK = 6.0  # m/s away from him: a slower ball has only been pushed ahead
GLANCES, ABSORBS = 9.0, 0.85  # m/s and a share of the speed at which it came: both at most
REFLEX_S = 0.3  # he has had no time to aim a ball that an opponent struck this lately
HEAD_ON = 0.5  # the cosine of the turn of a ball that has only grazed him, at least
POKED = 10.0  # m/s, at most
AIMED, LOOSELY_AIMED = 14.0, 25.0  # degrees off a teammate
CARRIES_S, FALLS_SHORT = 2.5, 0.5  # he is in its range: this many s of flight, this share of it
LEADS_S = 1.0  # a pass may be to where the receiver will be
LOFTED, HEADED = 1.8, 1.3  # m
LONG = 15.0  # m: where height is unknown, a shorter ball is taken to be low
HEADED_UPFIELD = 11.5  # m/s toward the other goal: as far as he can head it
ROLLS = 6.0  # m/s
PRESSED, CHALLENGED = 4.0, 1.2  # m from an opponent
FOUND = 3.0  # m: a teammate who ends this near the ball was its target, whatever the aim


class Release(Enum):
    COMPLETED_PASS = auto()
    FAILED_PASS = auto()
    CLEARANCE = auto()
    DEFLECTION = auto()  # it came off him
    KNOCKED_AWAY = auto()  # his one touch was a tackle
    KEPT = auto()  # he had it until he was tackled, or play stopped


class Ended(NamedTuple):
    spell: Spell
    release: Release


class Strike(NamedTuple):
    """The last touch of a spell."""

    first_time: bool
    came: float  # m/s
    went: float  # m/s
    away: float  # m/s, from him
    straight_on: bool
    length: float  # m, to the next touch
    room: float  # m from the ball to the nearest opponent
    to_teammate: bool
    off_aim: float  # degrees


def release_of(scene: Scene, spell: Spell, before: Ended | None, settings: Settings) -> Release:
    """`before` is the spell before it and how that ended, or None if this one begins a play."""
    strike = _strike_of(scene, spell)
    if before is not None:
        if _is_kept(scene, spell, strike, settings):
            return Release.KEPT
        if _is_cleared(scene, spell, strike):
            return Release.CLEARANCE
        if strike.first_time and (accident := _accident(scene, spell, strike, before)):
            return accident
    return Release.COMPLETED_PASS if strike.to_teammate else _verify_failed_pass(strike, settings)


def intended_receiver(scene: Scene, spell: Spell) -> int:
    """Of a failed pass: the teammate who is nearest to the ball when it is lost."""
    return scene.nearest(spell.end, scene.teammates(spell.player))[0]


def _verify_failed_pass(strike: Strike, settings: Settings) -> Release:
    """Lines 16 to 20. A ball that is struck hard and blocked at once is a pass all the same."""
    blocked = strike.away > POKED and strike.off_aim < AIMED
    return (
        Release.FAILED_PASS if strike.length > settings.min_failed_pass or blocked else Release.KEPT
    )


def _is_kept(scene: Scene, spell: Spell, strike: Strike, settings: Settings) -> bool:
    """He only pushed it ahead, or it ran loose from a challenge."""
    if strike.to_teammate:
        return not strike.first_time and strike.went < ROLLS and strike.room < CHALLENGED
    followed = scene.gaps[spell.end, spell.player] < settings.min_failed_pass
    return strike.away < STRUCK and (followed or not strike.first_time)


def _accident(scene: Scene, spell: Spell, strike: Strike, before: Ended) -> Release | None:
    """What a lone touch is, if it is no attempt to play the ball anywhere."""
    last = before.spell
    from_opponent = scene.teams[last.player] != scene.teams[spell.player]
    tackles = from_opponent and before.release == Release.KEPT
    if tackles and (strike.went < POKED or not strike.to_teammate):
        return Release.KNOCKED_AWAY
    if from_opponent and spell.release - last.release <= frames_in(REFLEX_S):
        return Release.DEFLECTION
    glances = strike.went < min(GLANCES, ABSORBS * strike.came)
    aimed = strike.off_aim < LOOSELY_AIMED and not strike.straight_on
    laid_off = strike.to_teammate and (aimed or (not from_opponent and strike.went > ROLLS))
    return Release.DEFLECTION if glances and not laid_off else None


def _is_cleared(scene: Scene, spell: Spell, strike: Strike) -> bool:
    """Headed away, or hit high out of his own half in a hurry, to nobody."""
    frame, measured = spell.release, scene.tracking.measured_height
    way = scene.way_of(scene.teams[spell.player], frame)
    heights = scene.tracking.ball[frame : spell.end + 1, 2]
    if not strike.went > GLANCES:
        return False
    if measured and heights[0] > HEADED:
        upfield = scene.course.after[frame, 0] * way > HEADED_UPFIELD
        return bool(upfield or not strike.to_teammate or strike.off_aim > LOOSELY_AIMED)
    high = np.fmax.reduce(heights) > LOFTED if measured else strike.length > LONG
    hurried = strike.first_time or strike.room < PRESSED
    astray = strike.off_aim > (LOOSELY_AIMED if strike.to_teammate else AIMED)
    return bool(high and hurried and astray and scene.ball[frame, 0] * way < 0.0)


def _strike_of(scene: Scene, spell: Spell) -> Strike:
    frame, player = spell.release, spell.player
    before, after = scene.course.before[spell.touches[0]], scene.course.after[frame]
    came, went = float(norm(before)), float(norm(after))
    return Strike(
        first_time=frame - spell.touches[0] <= scene.course.span,
        came=came,
        went=went,
        away=float(norm(after - scene.velocity_of(player, frame))),
        straight_on=bool(before @ after > HEAD_ON * came * went),
        length=float(norm(scene.ball[spell.end] - scene.ball[frame])),
        to_teammate=spell.next_player != NOBODY
        and scene.teams[spell.next_player] == scene.teams[player],
        room=scene.nearest(frame, scene.teams == 1 - scene.teams[player])[1],
        off_aim=_off_aim(scene, spell),
    )


def _off_aim(scene: Scene, spell: Spell) -> float:
    """The least angle, in degrees, between the ball's way and a teammate within its range."""
    frame, velocity = spell.release, scene.course.after[spell.release]
    moments = slice(frame, frame + frames_in(LEADS_S) + 1, frames_in(LEADS_S / 2))
    to_mates = scene.tracking.places[moments, scene.teammates(spell.player), :2] - scene.ball[frame]
    distances, speed = norm(to_mates), norm(velocity)
    length = norm(scene.ball[spell.end] - scene.ball[frame])
    in_range = (distances > FALLS_SHORT * length) & (
        distances < max(CARRIES_S * speed, length + FOUND)
    )
    cosines = (to_mates @ velocity)[in_range] / (distances[in_range] * speed + 1e-9)
    return float(np.degrees(np.arccos(np.fmax.reduce(cosines, initial=-1.0))))
