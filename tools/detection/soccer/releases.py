"""How a spell on the ball ends: Khaustov's algorithm 3, but for the shots of shots.py.

To him every ball that goes from one player to another is a pass, unless it is lost within a few
metres. Here it must also have been struck, and meant for somebody.
"""

from enum import Enum, auto
from typing import NamedTuple

from tools.detection.soccer.course import norm
from tools.detection.soccer.scene import Scene
from tools.detection.soccer.settings import Settings
from tools.detection.soccer.spells import Spell
from tools.detection.soccer.strikes import Strike, strike_of
from tools.importing.tracking import frames_in

ROLLS, GLANCES, POKED, DRIVEN = 6.0, 9.0, 10.0, 11.5  # m/s
ABSORBS, HEADER_KEEPS = 0.85, 0.55  # shares of the speed at which the ball came
WELL_AIMED, AIMED, LOOSELY_AIMED, WILD = 7.0, 14.0, 25.0, 35.0  # degrees off a teammate
CHALLENGED, PRESSED = 1.2, 4.0  # m from an opponent
ASTRAY = 7.0  # m from every teammate
TRICKLES, HARDEST_HEADED_PASS = 3.0, 13.0  # m/s
ESCAPES = 1.6  # times the vicinity
REFLEX_S = 0.3  # he has had no time to aim a ball that an opponent struck this lately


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


def release_of(scene: Scene, spell: Spell, before: Ended | None, settings: Settings) -> Release:
    """In open play. `before` is the spell before it in the play, and how that ended."""
    strike = strike_of(scene, spell)
    if _is_kept(strike, settings):
        return Release.KEPT
    if _is_cleared(strike):
        return Release.CLEARANCE
    if before and strike.first_time and (accident := _accident(scene, spell, strike, before)):
        return accident
    if strike.off_aim > WILD and strike.went > POKED and not strike.to_teammate:
        return Release.CLEARANCE
    return _pass_of(strike, settings)


def restart_release_of(scene: Scene, spell: Spell, settings: Settings) -> Release:
    """A restart is always meant for somebody."""
    return _pass_of(strike_of(scene, spell), settings)


def is_miscontrolled(scene: Scene, spell: Spell, settings: Settings) -> bool:
    """Whether the ball bounces off him at his first touch, well out of reach, before his second."""
    if len(spell.touches) < 2:
        return False
    first, second = spell.touches[:2]
    away = norm(scene.course.after[first] - scene.velocity_of(spell.player, first))
    farthest = scene.gaps[first:second, spell.player].max()
    return bool(away > ROLLS and farthest > ESCAPES * settings.vicinity)


def intended_receiver(scene: Scene, spell: Spell) -> int:
    """Of a failed pass: the teammate who is nearest to the ball when it is lost."""
    return scene.nearest(spell.end, scene.teammates(spell.player))[0]


def _pass_of(strike: Strike, settings: Settings) -> Release:
    """Lines 12 to 20. A ball that is struck hard and blocked at once is a pass all the same."""
    if strike.to_teammate:
        return Release.COMPLETED_PASS
    blocked = strike.rebounds and strike.away > POKED and strike.off_aim < AIMED
    passed = strike.length > settings.min_failed_pass or blocked
    return Release.FAILED_PASS if passed else Release.KEPT


def _is_kept(strike: Strike, settings: Settings) -> bool:
    """He only pushed it ahead, or it ran loose from a challenge."""
    challenged, dribbling = strike.room < CHALLENGED, not strike.first_time
    if strike.to_teammate:
        return dribbling and strike.went < (ROLLS if challenged else TRICKLES)
    aimless = strike.off_aim > (WELL_AIMED if challenged else LOOSELY_AIMED)
    if dribbling and aimless and strike.went < POKED:
        return True
    return strike.away < ROLLS and (dribbling or strike.left_behind < settings.min_failed_pass)


def _is_cleared(strike: Strike) -> bool:
    """Headed away, or hit high out of his own half in a hurry, to nobody."""
    if strike.to_teammate:
        astray = strike.off_aim > LOOSELY_AIMED
    else:
        astray = strike.off_aim > AIMED or strike.missed_by > ASTRAY
    if strike.headed:
        met = strike.went > max(ROLLS, min(GLANCES, HEADER_KEEPS * strike.came))
        hard = (strike.upfield if strike.to_teammate else strike.went) > DRIVEN
        return met and (astray or hard or strike.went > HARDEST_HEADED_PASS)
    hurried = strike.first_time or strike.room < PRESSED
    return strike.lofted and strike.own_half and hurried and astray and strike.went > GLANCES


def _accident(scene: Scene, spell: Spell, strike: Strike, before: Ended) -> Release | None:
    """What a lone touch is, if it is no attempt to play the ball anywhere."""
    last = before.spell
    from_opponent = scene.teams[last.player] != scene.teams[spell.player]
    meant = strike.went > POKED and (strike.to_teammate or strike.off_aim < WELL_AIMED)
    if from_opponent and before.release == Release.KEPT and not meant:
        return Release.KNOCKED_AWAY
    if from_opponent and spell.release - last.release <= frames_in(REFLEX_S):
        return Release.DEFLECTION
    duels = strike.headed and strike.room < CHALLENGED and strike.went < DRIVEN
    keeper = scene.tracking.cast[spell.player].goalkeeper
    parries = keeper and strike.went < min(GLANCES, strike.came)
    if from_opponent and (duels or parries):
        return Release.DEFLECTION
    glances = strike.went < min(GLANCES, ABSORBS * strike.came)
    aimed = strike.off_aim < LOOSELY_AIMED and not strike.straight_on
    laid_off = strike.to_teammate and (aimed or (not from_opponent and strike.went > ROLLS))
    return Release.DEFLECTION if glances and not laid_off else None
