"""Reported passes, shots and other touches: their type and outcome, at the detected time."""

import numpy as np

from sim_core.recording.events import AWARDED, TOUCHES, Delivery, Kind, Miss, Restart
from sim_core.recording.frames import FRAME_RATE, NOBODY, Move
from tools.detection.findings import ASSIST_S, Happening
from tools.detection.reports.aligning import RELEASES, TOUCH_TYPES, Alignment
from tools.detection.reports.ledger import Ledger, named
from tools.importing.tracking import Report

_FLIGHT_S = 8.0  # the longest that a pass or a shot stays undecided
_VERDICT_S = 1.0  # after a shot whose end was not seen
_RESTART_S = 120.0  # the longest wait for one
_AT_THE_BALL_M = 2.5
_A_MOMENT_S = 1 / FRAME_RATE
_STOPS = (Kind.BLOCK, Kind.SAVE)
_VERDICTS = (Kind.SCORE, Kind.MISS)


def note_touches(ledger: Ledger, alignment: Alignment) -> None:
    told = [
        (report, touch)
        for index, report in enumerate(ledger.reports)
        if report.type in TOUCH_TYPES
        and (touch := _touch_for(ledger, alignment, report, alignment.touches.get(index)))
    ]
    _demote_the_rest(ledger, {touch for _, touch in told})
    for report, touch in sorted(told, key=lambda pair: pair[1].time):
        if touch.kind == Kind.PASS:
            _settle_pass(ledger, report, touch)
        elif touch.kind == Kind.SHOT:
            _settle_shot(ledger, report, touch)
        elif touch.kind in _STOPS:
            _settle_stop(ledger, report, touch)
        if ledger.is_soccer and touch.kind in (Kind.PASS, Kind.SHOT):
            _settle_restart(ledger, report, touch)


def _touch_for(
    ledger: Ledger, alignment: Alignment, report: Report, found: Happening | None
) -> Happening | None:
    """The detected touch under its reported name. A reception stays, and gets a companion."""
    kind, player = TOUCH_TYPES[report.type], ledger.column(report.team, report.player)
    if player == NOBODY or report.team is None:
        return None
    if found is None:
        time = _unseen_time(ledger, alignment, report, player)
        return None if time is None else ledger.add(Happening(time, kind, report.team, player))
    if found.kind == kind:
        return found
    new = Happening(found.time, kind, found.team, player)
    if found.kind == Kind.CATCH or (found.kind in RELEASES and kind not in RELEASES):
        return ledger.add(new, before=None if kind in RELEASES else found)
    for verdict in ledger.after(found, _FLIGHT_S):
        if verdict.cause is found and verdict.kind == Kind.MISS:
            ledger.struck_out.add(verdict)
        elif verdict.cause is found:
            verdict.cause = None
    taken = found.value if ledger.is_soccer and {kind, found.kind} == {Kind.PASS, Kind.SHOT} else 0
    found.kind, found.to_player, found.detail, found.value = kind, NOBODY, 0, taken
    found.cause, found.target = None, None
    return found


def _unseen_time(ledger: Ledger, alignment: Alignment, report: Report, player: int) -> float | None:
    """For a touch that was not detected: when he was nearest to the ball. A pass or a shot
    always counts; a duel that he had no part of the ball in is left out."""
    time = report.time - alignment.lag
    if alignment.exact:
        return time
    first, last = (ledger.frame_at(time + side * alignment.window / 2) for side in (-1, 1))
    span, tracking = slice(first, last + 1), ledger.tracking
    metres = np.hypot(*(tracking.places[span, player, :2] - tracking.ball[span, :2]).T)
    if (metres < _AT_THE_BALL_M).any():
        return (first + int(np.nanargmin(metres))) / FRAME_RATE
    return time if TOUCH_TYPES[report.type] in (Kind.PASS, Kind.SHOT) else None


def _demote_the_rest(ledger: Ledger, told: set[Happening]) -> None:
    """What the source does not list, of a type that it does list, was only a touch."""
    listed = {kind for word, kind in TOUCH_TYPES.items() if word in ledger.types}
    for touch in ledger.covered():
        shoot_out = touch.kind == Kind.SHOT and any(
            h.kind == Kind.SHOOT_OUT_KICK for h in ledger.after(touch, _FLIGHT_S)
        )
        if touch.kind not in listed - {Kind.DEFLECTION} or touch in told or shoot_out:
            continue
        later = ledger.after(touch, _FLIGHT_S)
        ledger.struck_out |= {h for h in later if h.cause is touch and h.kind == Kind.MISS}
        if any(
            h.player == touch.player for h in later if h.time == touch.time and h.kind in TOUCHES
        ):
            ledger.struck_out.add(touch)
        held = touch.kind == Kind.SAVE and touch.value
        touch.kind = Kind.CATCH if held else Kind.DEFLECTION
        touch.to_player, touch.detail, touch.value, touch.cause = NOBODY, 0, 0, None


def _settle_pass(ledger: Ledger, report: Report, sent: Happening) -> None:
    sent.detail = named(Move, report.detail) or sent.detail
    receiver = ledger.column(report.team, report.to_player)
    later = ledger.after(sent, _FLIGHT_S)
    catch = next((h for h in later if h.cause is sent and h.kind == Kind.CATCH), None)
    if catch and (report.outcome == "incomplete" or receiver not in (NOBODY, catch.player)):
        catch.cause, catch = None, None
    if receiver != NOBODY:
        sent.to_player = receiver
    if report.outcome == "complete" and catch is None:
        catch = _reception(ledger, sent, later, receiver)
        catch.cause, sent.to_player = sent, catch.player


def _reception(ledger: Ledger, sent: Happening, later: list[Happening], receiver: int) -> Happening:
    """The first touch that could be it, or else the moment at which the ball came nearest."""
    stop = sent.time + _FLIGHT_S
    for touch in (h for h in later if h.kind in TOUCHES and h.player != sent.player):
        if touch.team == sent.team and receiver in (NOBODY, touch.player):
            if touch.kind == Kind.CATCH and touch.cause is None:
                return touch
            return ledger.add(Happening(touch.time, Kind.CATCH, touch.team, touch.player), touch)
        if touch.kind in RELEASES:
            stop = touch.time
            break
    tracking, first = ledger.tracking, ledger.frame_at(sent.time + _A_MOMENT_S)
    mates = [c for c, p in enumerate(tracking.cast) if p.team == sent.team and c != sent.player]
    mates = mates if receiver == NOBODY else [receiver]
    span = slice(first, max(ledger.frame_at(stop), first + 1))
    offsets = tracking.places[span, mates, :2] - tracking.ball[span, None, :2]
    metres = np.nan_to_num(np.linalg.norm(offsets, axis=2), nan=np.inf)
    when, who = np.unravel_index(metres.argmin(), metres.shape) if mates else (0, None)
    player = NOBODY if who is None else mates[who]
    return ledger.add(Happening((first + int(when)) / FRAME_RATE, Kind.CATCH, sent.team, player))


def _settle_shot(ledger: Ledger, report: Report, shot: Happening) -> None:
    shot.detail = named(Move, report.detail) or shot.detail
    if not ledger.is_soccer:
        shot.value = report.points or (1 if shot.detail == Move.FREE_THROW else shot.value or 2)
    if report.outcome is None:
        return
    later = ledger.after(shot, _RESTART_S)
    own = [h for h in later if h.cause is shot and h.kind in _VERDICTS]
    goals = (h for h in later if h.kind == Kind.SCORE and h.time < shot.time + _FLIGHT_S)
    unclaimed = (h for h in goals if not h.cause or h.cause.kind != Kind.SHOT)
    scored = report.outcome == "scored"
    seen = next(iter(own), None) or (next(unclaimed, None) if scored and ledger.is_soccer else None)
    next_shot = next((h.time for h in later if h.kind == Kind.SHOT), np.inf)
    time = min(seen.time if seen else shot.time + _VERDICT_S, next_shot)
    if seen and seen.time == time:
        verdict = seen
    else:
        ledger.struck_out |= {seen} if seen else set()
        verdict = ledger.add(Happening(time, Kind.MISS))
    verdict.team, verdict.player, verdict.cause = shot.team, shot.player, shot
    verdict.value = int(scored) if ledger.is_soccer else shot.value
    verdict.to_player = _assist(ledger, shot) if scored else NOBODY
    if scored:
        verdict.kind, verdict.detail = Kind.SCORE, AWARDED * (report.detail == "goaltending")
    else:
        miss = Miss.FOULED if report.type == "fouled_shot" else named(Miss, report.outcome)
        verdict.kind, verdict.detail = Kind.MISS, miss or Miss.MISSED


def _assist(ledger: Ledger, shot: Happening) -> int:
    """Whose pass he had it from."""
    if shot.value if ledger.is_soccer else shot.value == 1:
        return NOBODY
    within = _RESTART_S if ledger.is_soccer else ASSIST_S
    for touch in reversed(ledger.between(shot.time - within, shot.time)):
        if touch.kind == Kind.CATCH and touch.player == shot.player:
            return touch.cause.player if touch.cause and touch.cause.kind == Kind.PASS else NOBODY
    return NOBODY


def _settle_stop(ledger: Ledger, report: Report, stop: Happening) -> None:
    if report.detail in ("held", "parried"):
        stop.value = report.detail == "held"
    shots = [h for h in ledger.between(stop.time - _FLIGHT_S, stop.time) if h.kind == Kind.SHOT]
    if shots and shots[-1].team != stop.team and stop.kind == Kind.BLOCK:
        stop.cause = shots[-1]


def _settle_restart(ledger: Ledger, report: Report, kick: Happening) -> None:
    """A provider tells a restart by the kick that takes it."""
    kick.value = named(Delivery, report.detail) or kick.value
    if "restart" in ledger.types and not named(Delivery, report.detail):
        kick.value = Delivery.OPEN_PLAY
    restart = named(Restart, report.detail)
    if not restart or "restart" in ledger.types:
        return
    for earlier in reversed(ledger.between(kick.time - _RESTART_S, kick.time - _A_MOMENT_S)):
        if earlier.kind == Kind.RESTART:
            earlier.team, earlier.detail = kick.team, restart
            return
        if earlier.kind in (Kind.PASS, Kind.SHOT):
            break
    ledger.add(Happening(kick.time, Kind.RESTART, kick.team, detail=restart), before=kick)
