"""Spells on the ball, told as the happenings that a simulated match would have."""

import numpy as np

from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import NOBODY
from tools.detection.findings import Happening
from tools.detection.soccer.deliveries import delivery_of
from tools.detection.soccer.releases import (
    Ended,
    Release,
    intended_receiver,
    is_miscontrolled,
    release_of,
    restart_release_of,
)
from tools.detection.soccer.restarts import OVER_A_LINE, restart_of
from tools.detection.soccer.scene import Play, Scene
from tools.detection.soccer.settings import Settings
from tools.detection.soccer.spells import Spell

STEP = 6  # frames between a dribbler's touches, at least
IN_HANDS = 0.3  # m
_UNCONTROLLED = (Release.DEFLECTION, Release.KNOCKED_AWAY)


class Story:
    """Give it the plays in order."""

    def __init__(self, scene: Scene, settings: Settings) -> None:
        self.scene, self.settings = scene, settings
        self.happenings: list[Happening] = []
        self.holder = np.full(len(scene.live), NOBODY, np.int64)
        self._last: Spell | None = None  # of the plays so far

    def tell_play(self, play: Play, spells: list[Spell]) -> None:
        if not spells:
            return
        restart = restart_of(self.scene, play, spells[0].touches[0], spells[0].player)
        if restart:
            self._tell_restart(restart, spells[0])
        before = None
        for spell in spells:
            passed_to = before is not None and before.release == Release.COMPLETED_PASS
            if passed_to and is_miscontrolled(self.scene, spell, self.settings):
                self._note(spell.touches[0], Kind.DEFLECTION, spell.player)
                spell, before = spell._replace(touches=spell.touches[1:]), None
            if spell.next_player == NOBODY and play.fades:
                release = Release.KEPT  # nobody can say what became of it
            elif restart:
                release = restart_release_of(self.scene, spell, self.settings)
            else:
                release = release_of(self.scene, spell, before, self.settings)
            if not restart:
                self._tell_reception(spell, before, release)
            self._tell_release(spell, release, restart)
            restart, before, self._last = Restart.NONE, Ended(spell, release), spell

    def _tell_restart(self, restart: Restart, spell: Spell) -> None:
        """It is awarded when the last play ends, as only the kick that takes it can show."""
        awarded, last, tracking = spell.touches[0], self._last, self.scene.tracking
        if last is not None and tracking.period[last.end] == tracking.period[awarded]:
            awarded = last.end + 1
            if restart in OVER_A_LINE:
                self._note(awarded, Kind.OUT_OF_BOUNDS, last.player)
        time, team = float(tracking.time[awarded]), int(self.scene.teams[spell.player])
        self.happenings.append(Happening(time, Kind.RESTART, team, detail=restart))

    def _tell_reception(self, spell: Spell, before: Ended | None, release: Release) -> None:
        first = spell.touches[0]
        completes = before is not None and before.release == Release.COMPLETED_PASS
        cause = self.happenings[-1] if completes else None
        if (
            before is not None
            and before.release == Release.KEPT
            and self.scene.teams[before.spell.player] != self.scene.teams[spell.player]
        ):
            self._note(first, Kind.TACKLE, spell.player).to_player = before.spell.player
        if release not in _UNCONTROLLED:
            self._note(first, Kind.CATCH, spell.player).cause = cause

    def _tell_release(self, spell: Spell, release: Release, restart: Restart) -> None:
        kept, player = release == Release.KEPT, spell.player
        if release not in _UNCONTROLLED:
            self.holder[spell.touches[0] : spell.end + 1 if kept else spell.release] = player
        if kept or not restart:
            self._tell_dribbles(spell, spell.touches[0 if restart else 1 : None if kept else -1])
        if release in (Release.COMPLETED_PASS, Release.FAILED_PASS):
            sent = self._note(spell.release, Kind.PASS, player)
            failed = release == Release.FAILED_PASS
            sent.to_player = intended_receiver(self.scene, spell) if failed else spell.next_player
            sent.value = restart or delivery_of(self.scene, spell, sent.to_player)
        elif release == Release.CLEARANCE:
            self._note(spell.release, Kind.CLEARANCE, player)
        elif release == Release.DEFLECTION:
            self._note(spell.release, Kind.DEFLECTION, player)

    def _tell_dribbles(self, spell: Spell, frames: list[int]) -> None:
        """A ball that he carries in his hands, or that trembles at his feet, is not dribbled."""
        tracking, latest = self.scene.tracking, spell.touches[0]
        for frame in frames:
            carried = tracking.cast[spell.player].goalkeeper and tracking.ball[frame, 2] > IN_HANDS
            apart = frame - latest >= STEP and not 0 < spell.release - frame < STEP
            if frame == spell.touches[0] or (apart and not carried):
                self._note(frame, Kind.DRIBBLE, spell.player)
                latest = frame

    def _note(self, frame: int, kind: Kind, player: int) -> Happening:
        time, team = float(self.scene.tracking.time[frame]), int(self.scene.teams[player])
        self.happenings.append(Happening(time, kind, team, player))
        return self.happenings[-1]
