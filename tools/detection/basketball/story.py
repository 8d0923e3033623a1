"""The scorer's table: from holds and flights to the events of a basketball game."""

import math
from typing import Any

import numpy as np

from sim_core.recording.events import Kind, Miss, Rebound, Turnover
from sim_core.recording.frames import FRAME_RATE, NOBODY, OFFICIALS
from tools.detection.basketball import restarts
from tools.detection.basketball.flights import Flight, flights_of, thrown_to
from tools.detection.basketball.floor import Floor, floor_of
from tools.detection.basketball.holds import holds_of
from tools.detection.findings import ASSIST_S, Findings, Happening, time_of
from tools.importing.tracking import Flags, Tracking

_CONTINUATION = 10  # frames after a whistle in which a shot still counts
_FLAG_LAG = FRAME_RATE // 2  # a flag from the game clock rises only after the throw-in is caught
_TAKE_OFF = 8  # frames before the release, where the source shows no jumps
_OFF_THE_FLOOR_M = 0.02
_THROWN = 5.0  # m/s away from him: a slower ball was knocked loose, or dropped
_THROW = 6  # frames in which that shows
_CHEST_M = 0.9
_TIPPED_M = 2.4
_ONE_TOUCH = 3  # frames
_OUT_M, _HAS_IT_M = 0.15, 1.0
_CLOCK_OUT_S = 0.2


def detect(tracking: Tracking) -> Findings:
    """`tracking` is a cleaned one. Its reports are not read."""
    floor = floor_of(tracking)
    flights = flights_of(floor, holds_of(floor))
    for index, flight in enumerate(flights):
        if flight.through and not restarts.is_basket(floor, flights, index):
            flight.through = None
    live = restarts.inferred_live(floor, flights) if tracking.live is None else tracking.live
    table, holder = _Table(floor, live), np.full(floor.frames, NOBODY)
    for flight in flights:
        holder[flight.hold.start : flight.release + 1] = flight.hold.player
        table.note_hold(flight)
        table.note_flight(flight)
    table.close_period(floor.frames - 1)
    happenings = sorted(table.happenings, key=time_of)
    return Findings(happenings, holder, np.zeros(floor.frames, bool), table.possession, live)


class _Table:
    def __init__(self, floor: Floor, live: Flags) -> None:
        self.floor, self.live = floor, live
        self.happenings: list[Happening] = []
        self.possession = np.full(floor.frames, NOBODY)
        self.whistles = np.flatnonzero(live[:-1] & ~live[1:]) + 1
        self.team = NOBODY  # that has the ball, or had it when the shot went up
        self.handler = NOBODY  # who last had it in play
        self.since = 0  # the frame of the last touch in play
        self.sent: Happening | None = None  # the pass that nobody has touched yet
        self.passed = False  # the handler let it go as a pass
        self.disturber = NOBODY  # the opponent who knocked it loose
        self.fed: Happening | None = None  # the catch with which the handler got a pass
        self.shot: Happening | None = None  # a miss that awaits its rebound
        self.miss = Miss.MISSED
        self.scored = False  # the ball is dead until the next restart, whatever the flag says

    def note(self, frame: int, kind: Kind, player: int, **fields: Any) -> Happening:
        team = NOBODY if player == NOBODY else int(self.floor.teams[player])
        happening = Happening(frame / FRAME_RATE, kind, team, player, **fields)
        self.happenings.append(happening)
        return happening

    def note_hold(self, flight: Flight) -> None:
        player, frame = flight.hold.player, flight.hold.start
        team, period = int(self.floor.teams[player]), self.floor.tracking.period
        if period[frame] != period[self.since]:
            self.close_period(int(np.searchsorted(period, period[self.since], side="right")) - 1)
            self.since = frame
        sent, self.sent = self.sent, None
        flagged = self.live[frame : frame + (_FLAG_LAG if sent else 1)].any()
        if self.scored and not restarts.is_throw_in(self.floor, flight):
            self.scored = self._still_dead(flight)
        in_play = bool(flagged and team != OFFICIALS and not self.scored)
        completes = sent is not None and in_play and sent.team == team and sent.player != player
        catch = self.note(frame, Kind.CATCH, player, cause=sent if completes else None)
        if sent and completes:
            sent.to_player = player
        if in_play:
            self.fed = catch if completes else self.fed if player == self.handler else None
            self._gain_control(frame, player)

    def _still_dead(self, flight: Flight) -> bool:
        """A throw-in may go unseen. Play has resumed once the ball is well up the court."""
        x = self.floor.ball[flight.release].real
        return not flight.is_shot and bool(x * self.floor.ball[self.since].real > 0)

    def _gain_control(self, frame: int, player: int) -> None:
        team = int(self.floor.teams[player])
        if self.shot:
            self._rebound(frame, team, player)
        elif self.team == 1 - team:
            how = Turnover.BAD_PASS if self.passed else Turnover.LOST_BALL
            thief = player if self.disturber == NOBODY else self.disturber
            self.note(frame, Kind.TURNOVER, self.handler, detail=how)
            self.note(frame, Kind.STEAL, thief, to_player=self.handler)
        self._give(frame, team)
        self.handler, self.passed, self.disturber = player, False, NOBODY

    def _give(self, frame: int, team: int) -> None:
        if team != self.team:
            self.possession[frame:] = team
        self.team, self.since = team, frame

    def _settle_miss(self, frame: int, how: Miss) -> None:
        if shot := self.shot:
            self.note(frame, Kind.MISS, shot.player, detail=how, value=shot.value, cause=shot)
        self.shot = None

    def _rebound(self, frame: int, team: int, player: int) -> None:
        self._settle_miss(frame, self.miss)
        side = Rebound.OFFENSIVE if team == self.team else Rebound.DEFENSIVE
        self.note(frame, Kind.REBOUND, player, detail=side).team = team

    def close_period(self, frame: int) -> None:
        self._settle_miss(frame, self.miss)
        self._give(frame, NOBODY)
        self.sent, self.scored, self.fed = None, False, None

    def note_flight(self, flight: Flight) -> None:
        floor, player, frame = self.floor, flight.hold.player, flight.release
        if flight.end <= frame and flight.catcher is None:
            return
        free_throw = restarts.is_free_throw(floor, flight)
        was_live = self.live[max(frame - _CONTINUATION, 0) : frame + 1].any() and not self.scored
        if flight.is_shot and (was_live or free_throw):
            self._note_shot(flight, free_throw)
        elif self._is_throw_in(flight):
            self._resume(flight, free_throw=False)
            self.note(frame, Kind.THROW_IN, player)
            self._note_pass(flight)
        elif not self.live[frame] or self.scored or floor.teams[player] == OFFICIALS:
            if flight.catcher is None or flight.catcher.player != player:
                self.note(frame, Kind.TOSS, player)
        elif self._is_pass(flight):
            self._note_pass(flight)
        self._note_touches(flight)

    def _is_throw_in(self, flight: Flight) -> bool:
        before = max(flight.release - _FLAG_LAG, 0)
        was_dead = self.scored or not self.live[before]
        resumes = self.live[flight.release : flight.end + _FLAG_LAG].any()
        return bool(was_dead and resumes and restarts.is_throw_in(self.floor, flight))

    def _is_pass(self, flight: Flight) -> bool:
        """It reached a team-mate untouched, or else it left him like a pass."""
        floor, player, catcher = self.floor, flight.hold.player, flight.catcher
        if catcher and not flight.touches and floor.teams[catcher.player] == floor.teams[player]:
            return catcher.player != player
        stop = min(
            flight.touches[0].frame if flight.touches else flight.end, flight.release + _THROW
        )
        span = slice(max(flight.release - _ONE_TOUCH + 1, 0), stop + 1)
        slip = np.abs(np.diff(floor.ball[span] - floor.places[span, player])) * FRAME_RATE
        return bool((slip > _THROWN).any() and not floor.height[flight.release] < _CHEST_M)

    def _note_pass(self, flight: Flight) -> None:
        target = thrown_to(self.floor, flight)
        self.sent = self.note(flight.release, Kind.PASS, flight.hold.player, to_player=target)
        self.passed = True

    def _note_touches(self, flight: Flight) -> None:
        blocked_at = -math.inf
        if flight.blocker and self.shot:
            blocked_at, self.disturber = flight.blocker
            self.note(flight.blocker.frame, Kind.BLOCK, self.disturber, cause=self.shot)
        for frame, player in flight.touches:
            if not self.live[frame] or self.scored or frame <= blocked_at + _ONE_TOUCH:
                continue
            if self.team == NOBODY and self.floor.height[frame] > _TIPPED_M:
                self.note(frame, Kind.TIP, player)
            else:
                self.note(frame, Kind.DEFLECTION, player)
            if self.floor.teams[player] != self.team:
                self.disturber = player
            self.sent = None

    def _note_shot(self, flight: Flight, free_throw: bool) -> None:
        player, frame = flight.hold.player, flight.release
        if free_throw:
            self._resume(flight, free_throw=True)
        self._settle_miss(frame, self.miss)
        points = 1 if free_throw else _points_from(self.floor, player, frame)
        shot = self.note(frame, Kind.SHOT, player, value=points)
        self._give(frame, shot.team)
        if flight.through is None:
            self.shot, self.miss = shot, Miss.BLOCKED if flight.blocker else Miss.MISSED
            return
        fed = None if free_throw else self.fed
        assisted = fed and fed.cause and shot.time - fed.time < ASSIST_S
        assist = fed.cause.player if fed and fed.cause and assisted else NOBODY
        self.note(flight.through, Kind.SCORE, player, to_player=assist, value=points, cause=shot)
        self.scored = True
        self._give(flight.through, 1 - shot.team)

    def _resume(self, flight: Flight, free_throw: bool) -> None:
        """Who restarts play tells what the whistle was for."""
        player, team = flight.hold.player, int(self.floor.teams[flight.hold.player])
        whistle = self._whistle_before(flight.release)
        if self.shot and free_throw:
            fouled = self.shot.player == player and self.shot.value > 1
            if fouled or self.shot.value == 1:
                self._settle_miss(whistle, Miss.FOULED if fouled else Miss.MISSED)
        if not free_throw and not self.scored:
            self._note_ball_out(whistle)
        if self.shot:
            self._rebound(whistle, team, NOBODY)
        elif self.team == 1 - team and not self.scored and not free_throw:
            self._note_turnover(whistle)
        self._give(flight.hold.start if self.scored else whistle, team)
        self.handler, self.since = player, flight.release
        self.scored, self.fed, self.disturber = False, None, NOBODY

    def _whistle_before(self, restart: int) -> int:
        """The first since the last touch in play, or failing that a second after the touch."""
        last = round(self.shot.time * FRAME_RATE) + FRAME_RATE if self.shot else self.since
        first = int(np.searchsorted(self.whistles, self.since))
        whistle = int(self.whistles[first]) if first < len(self.whistles) else restart
        return min(max(whistle, last) if whistle < restart else last, restart - 1)

    def _is_out(self, whistle: int) -> bool:
        span = slice(max(whistle - _ONE_TOUCH + 1, 0), whistle + 1)
        where = [self.floor.ball[span]]
        if self.handler != NOBODY and self.floor.reach[whistle, self.handler] < _HAS_IT_M:
            where.append(self.floor.places[span, self.handler])
        return any((self.floor.inside_by(places) < _OUT_M).any() for places in where)

    def _note_ball_out(self, whistle: int) -> None:
        if self.team != NOBODY and self._is_out(whistle):
            last = self.handler if self.disturber == NOBODY else self.disturber
            self.note(whistle, Kind.OUT_OF_BOUNDS, last)

    def _note_turnover(self, whistle: int) -> None:
        """A violation or an offensive foul does not show, and goes down as a lost ball."""
        clock = self.floor.tracking.shot_clock
        culprit, how = self.handler, Turnover.LOST_BALL
        if self._is_out(whistle):
            how = Turnover.OUT_OF_BOUNDS
        elif clock is not None and 0 <= clock[max(whistle - 1, 0)] < _CLOCK_OUT_S:
            culprit, how = NOBODY, Turnover.SHOT_CLOCK
        self.note(whistle, Kind.TURNOVER, culprit, detail=how).team = self.team


def _points_from(floor: Floor, player: int, release: int) -> int:
    """A shot is worth what it was worth where he left the floor."""
    first = max(release - FRAME_RATE, 0)
    grounded = ~(floor.tracking.places[first : release + 1, player, 2] > _OFF_THE_FLOOR_M)
    jumped = grounded.any() and not grounded[-1]
    frame = first + int(np.flatnonzero(grounded)[-1]) if jumped else max(release - _TAKE_OFF, 0)
    place, hoop, court = floor.places[frame, player], floor.hoop_of(player, frame), floor.court
    in_corner = abs(place.imag) > court.three_corner_y
    behind_hoop = place.real * math.copysign(1, hoop.real) > court.hoop_x
    return 3 if in_corner or (abs(place - hoop) > court.three_radius and not behind_hoop) else 2
