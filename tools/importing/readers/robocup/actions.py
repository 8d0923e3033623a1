"""What the 2D server's state bits add to the play modes: who did it, cards and tackles."""

import numpy as np

from tools.importing.readers.robocup.log import SQUAD, Log, robot_in, slot
from tools.importing.readers.robocup.modes import HELD, Spell, report_of
from tools.importing.tracking import Flags, Report

STAND, KICK, KICK_FAULT, GOALIE, CATCH, CATCH_FAULT = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20
DISCARD, TACKLE, TACKLE_FAULT = 0x100, 0x1000, 0x2000
FOULED, YELLOW_CARD, RED_CARD = 0x20000, 0x40000, 0x80000
ALL_BITS = 0xFFFFFFFF
_JUST_NOW = 2  # cycles by which a bit and the referee's call of it may differ
_ON_THE_BALL = 2.0  # m; nearer to it than this, the last to kick the ball still has it


def is_playing(bits: int) -> bool:
    """The others are listed too, parked beside the pitch."""
    return bool(bits & STAND) and not bits & (DISCARD | RED_CARD)


class Actions:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._catches = self._done(CATCH, CATCH_FAULT)
        self._lunges = self._done(TACKLE)
        self._tackles = _begun(self._done(TACKLE, TACKLE_FAULT))  # the bit lasts while he is down
        touches = self._done(KICK, KICK_FAULT) | self._tackles | self._catches
        self._touch_frames, self._touchers = np.nonzero(touches)

    @property
    def keepers(self) -> Flags:
        """By slot."""
        return self._done(GOALIE).sum(axis=0) > (self._log.bits != 0).sum(axis=0) / 2

    def with_catches(self, spells: list[Spell]) -> list[Spell]:
        return [
            spell._replace(mode=HELD)
            if spell.mode == "free_kick"
            and before.mode == "play_on"
            and self._doer(self._catches, spell.start, spell.team)
            else spell
            for before, spell in zip(spells[:1] + spells, spells, strict=False)
        ]

    def reports(self, spells: list[Spell]) -> list[Report]:
        reports = [*self._won_tackles(spells)]
        for spell in spells:
            if report := report_of(self._log, spell):
                reports += self._with_players(report, spell)
        return sorted([*reports, *self._cards()], key=lambda report: report.time)

    def _with_players(self, report: Report, spell: Spell) -> list[Report]:
        frame, team = spell.start, spell.team
        if report.type == "back_pass" or spell.mode == "catch_fault":
            keepers = np.broadcast_to(self.keepers, self._catches.shape)
            return [report._replace(player=self._doer(keepers, frame, team))]
        if spell.mode in ("foul_charge", "foul_push") and team is not None:
            fouled = self._doer(self._done(FOULED), frame, 1 - team)
            return [report._replace(player=self._doer(self._lunges, frame, team), to_player=fouled)]
        if report.type in ("score", "shoot_out_kick") or spell.mode == "free_kick_fault":
            own = report.type == "score" and self._last_touch(frame)
            if own and own[0] != team and not self.keepers[slot(*own)]:
                return [Report(report.time, "own_goal", None, *own), report]
            touch = self._last_touch(frame, team)
            return [report._replace(player=touch[1] if touch else None)]
        return [report]

    def _won_tackles(self, spells: list[Spell]) -> list[Report]:
        """A tackle is also how these players clear a loose ball: only those on a man count."""
        log, reports = self._log, []
        fouls = [spell.start for spell in spells if spell.mode.startswith("foul")]
        for frame, tackler in np.argwhere(self._tackles).tolist():
            (team, number), touch = robot_in(tackler), self._last_touch(frame - 1)
            if not touch or touch[0] == team or any(abs(f - frame) <= _JUST_NOW for f in fouls):
                continue
            holder = log.robots[frame - 1, slot(*touch), :2]
            if np.hypot(*(holder - log.ball[frame - 1, :2])) < _ON_THE_BALL:
                time = float(log.time[frame])
                reports.append(Report(time, "tackle", None, team, number, touch[1]))
        return reports

    def _cards(self) -> list[Report]:
        reports = []
        yellow, red = self._done(YELLOW_CARD), self._done(RED_CARD)
        for player in range(2 * SQUAD):
            booked, sent_off = int(yellow[:, player].argmax()), int(red[:, player].argmax())
            was_booked = yellow[:sent_off, player].any()
            cards = {booked: "yellow", sent_off: "second_yellow" if was_booked else "red"}
            team, number = robot_in(player)
            reports += [
                Report(float(self._log.time[frame]), "card", card, team, number)
                for frame, card in cards.items()
                if frame > 0  # else he never gets one, or had it before the log began
            ]
        return reports

    def _done(self, action: int, fault: int = 0) -> Flags:
        return self._log.bits & (action | fault) == action

    def _last_touch(self, frame: int, team: int | None = None) -> tuple[int, int] | None:
        """The team and number of whoever played the ball last, up to `frame`."""
        touchers = self._touchers[self._touch_frames <= frame]
        if team is not None:
            touchers = touchers[touchers // SQUAD == team]
        return robot_in(int(touchers[-1])) if len(touchers) else None

    def _doer(self, doing: Flags, frame: int, team: int | None) -> int | None:
        """The number of the one of `team` who is doing it around `frame`, nearest to the ball."""
        if team is None:
            return None
        squad = slice(team * SQUAD, (team + 1) * SQUAD)
        doers = np.flatnonzero(doing[max(frame - _JUST_NOW, 0) : frame + _JUST_NOW, squad].any(0))
        before = max(frame - 1, 0)
        apart = self._log.robots[before, squad][doers, :2] - self._log.ball[before, :2]
        distances = np.nan_to_num(np.hypot(*apart.T), nan=np.inf)
        return int(doers[distances.argmin()]) + 1 if len(doers) else None


def _begun(doing: Flags) -> Flags:
    begun = doing.copy()
    begun[1:] &= ~doing[:-1]
    begun[0] = False
    return begun
