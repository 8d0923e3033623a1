"""Spells on the ball, told as the happenings that a simulated match would have."""

import numpy as np

from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import NOBODY
from tools.detection.findings import Happening
from tools.detection.soccer.releases import Release, intended_receiver, release_of
from tools.detection.soccer.restarts import restart_at
from tools.detection.soccer.scene import Scene
from tools.detection.soccer.settings import Settings
from tools.detection.soccer.spells import Spell

_OVER_A_LINE = (Restart.THROW_IN, Restart.GOAL_KICK, Restart.CORNER)


class Story:
    """Give it the plays in order."""

    def __init__(self, scene: Scene, settings: Settings) -> None:
        self.scene, self.settings = scene, settings
        self.happenings: list[Happening] = []
        self.holder = np.full(len(scene.live), NOBODY, np.int64)
        self._last: Spell | None = None

    def tell_play(self, spells: list[Spell]) -> None:
        if not spells:
            return
        restart, came = self._tell_restart(spells[0]), None
        for spell in spells:
            release = release_of(self.scene, spell, came and (self._last, came), self.settings)
            if came is not None:
                self._tell_reception(spell, came, release)
            self._tell_release(spell, release, restart)
            restart, came, self._last = Restart.NONE, release, spell

    def _tell_restart(self, spell: Spell) -> Restart:
        frame, team = spell.touches[0], int(self.scene.teams[spell.player])
        restart, last, period = (
            restart_at(self.scene, frame, team),
            self._last,
            self.scene.tracking.period,
        )
        awarded = frame
        if last is not None and period[last.end] == period[frame]:
            awarded = last.end + 1
            if restart in _OVER_A_LINE:
                self._note(awarded, Kind.OUT_OF_BOUNDS, last.player)
        time = float(self.scene.tracking.time[awarded])
        self.happenings.append(Happening(time, Kind.RESTART, team, detail=restart))
        return restart

    def _tell_reception(self, spell: Spell, came: Release, release: Release) -> None:
        first, previous = spell.touches[0], self.happenings[-1]
        if came == Release.KEPT and self._last is not None:
            self._note(first, Kind.TACKLE, spell.player).to_player = self._last.player
        if release not in (Release.DEFLECTION, Release.KNOCKED_AWAY):
            catch = self._note(first, Kind.CATCH, spell.player)
            catch.cause = previous if came == Release.COMPLETED_PASS else None

    def _tell_release(self, spell: Spell, release: Release, restart: Restart) -> None:
        kept = release == Release.KEPT
        self.holder[spell.touches[0] : spell.end if kept else spell.release] = spell.player
        for frame in spell.touches[1 : None if kept else -1]:
            self._note(frame, Kind.DRIBBLE, spell.player)
        if release in (Release.COMPLETED_PASS, Release.FAILED_PASS):
            sent = self._note(spell.release, Kind.PASS, spell.player)
            completed = release == Release.COMPLETED_PASS
            sent.to_player = (
                spell.next_player if completed else intended_receiver(self.scene, spell)
            )
            sent.value = restart
        elif release == Release.CLEARANCE:
            self._note(spell.release, Kind.CLEARANCE, spell.player)
        elif release == Release.DEFLECTION:
            self._note(spell.release, Kind.DEFLECTION, spell.player)

    def _note(self, frame: int, kind: Kind, player: int) -> Happening:
        time, team = float(self.scene.tracking.time[frame]), int(self.scene.teams[player])
        self.happenings.append(Happening(time, kind, team, player))
        return self.happenings[-1]
