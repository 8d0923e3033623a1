"""How a spell on the ball ends: Khaustov's algorithm 3, but for the shots of shots.py."""

from enum import Enum, auto

import numpy as np

from sim_core.recording.frames import NOBODY
from tools.detection.soccer.course import norm
from tools.detection.soccer.scene import Scene
from tools.detection.soccer.settings import Settings
from tools.detection.soccer.spells import Spell


class Release(Enum):
    COMPLETED_PASS = auto()
    FAILED_PASS = auto()
    CLEARANCE = auto()
    DEFLECTION = auto()  # it came off him
    KNOCKED_AWAY = auto()  # his one touch was a tackle
    KEPT = auto()  # he had it until he was tackled, or play stopped


def release_of(scene: Scene, spell: Spell, came: Release | None, settings: Settings) -> Release:
    """`came` is how the spell before it ended, or None if this one takes a restart."""
    if spell.next_player != NOBODY and scene.teams[spell.next_player] == scene.teams[spell.player]:
        return Release.COMPLETED_PASS
    length = norm(scene.ball[spell.end] - scene.ball[spell.release])
    return Release.FAILED_PASS if length > settings.min_failed_pass else Release.KEPT


def intended_receiver(scene: Scene, spell: Spell) -> int:
    """Of a failed pass: the teammate who is nearest to the ball when it is lost."""
    mates = scene.teams == scene.teams[spell.player]
    return scene.nearest(spell.end, mates & (np.arange(len(mates)) != spell.player))[0]
