"""What the officials and the scorer report: fouls, cards, restarts, goals and the like."""

from collections import Counter
from enum import IntEnum

from sim_core.basketball.officials.rulebook import rulebook_for
from sim_core.recording.events import (
    AWARDED,
    Card,
    Foul,
    Kind,
    Rebound,
    Restart,
    Turnover,
    Violation,
)
from sim_core.recording.frames import FRAME_RATE, NOBODY
from tools.detection.findings import Happening
from tools.detection.reports.aligning import LOOSE_S, Alignment
from tools.detection.reports.ledger import Ledger, named
from tools.importing.tracking import Report

_RULINGS = (
    Kind.SCORE, Kind.OWN_GOAL, Kind.REBOUND, Kind.STEAL, Kind.TURNOVER, Kind.FOUL, Kind.CARD,
    Kind.OUT_OF_BOUNDS, Kind.THROW_IN, Kind.OFFSIDE, Kind.RESTART, Kind.SUBSTITUTION,
    Kind.ADVANTAGE, Kind.BACK_PASS, Kind.SHOOT_OUT_KICK, Kind.TIME_OUT, Kind.HELD_BALL,
    Kind.VIOLATION, Kind.FOULED_OUT, Kind.WOODWORK,
)  # fmt: skip
_KINDS = {kind.name.lower(): kind for kind in _RULINGS}
_DETAILS: dict[Kind, type[IntEnum]] = {
    Kind.REBOUND: Rebound, Kind.TURNOVER: Turnover, Kind.FOUL: Foul, Kind.CARD: Card,
    Kind.RESTART: Restart, Kind.VIOLATION: Violation,
}  # fmt: skip
_OF_HIS_OWN_TEAM = (Kind.SCORE, Kind.SUBSTITUTION)  # is `to_player`
_WHISTLED = (Kind.FOUL, Kind.OFFSIDE, Kind.BACK_PASS)
_SAME_GOAL_S = 10.0
_PER_SECOND = 10  # a basketball substitution's value is the game clock in tenths
_FREE_THROWS_S = 90.0


def note_rulings(ledger: Ledger, alignment: Alignment) -> None:
    """A detected ruling gives way to the reported one, and lends it its time."""
    reported_goals = _reported_goals(ledger)
    told: set[Happening] = set()
    for report in _with_goals_for_own_goals(ledger.reports):
        kind = _KINDS.get(report.type)
        if kind is None or (report.team is None and kind != Kind.WOODWORK):
            continue
        twin = _twin(ledger, alignment, report, kind, told)
        if twin in reported_goals:
            told.add(twin)
            continue
        ruling = _ruling(ledger, report, kind, _time_of(ledger, alignment, report, kind, twin))
        if kind == Kind.SUBSTITUTION and NOBODY in (ruling.player, ruling.to_player):
            continue
        if twin and kind == Kind.SCORE:
            _inherit(ruling, twin)
        ledger.struck_out |= {twin} if twin else set()
        told.add(ledger.add(ruling))
    _strike_out_the_rest(ledger, told | reported_goals)
    if not ledger.is_soccer:
        _count_free_throws(ledger)
        _count_time_outs(ledger)


def _tells_outcomes(ledger: Ledger) -> bool:
    return any(report.type == "shot" and report.outcome for report in ledger.reports)


def _reported_goals(ledger: Ledger) -> set[Happening]:
    """The scores that came from a reported shot's outcome."""
    if not _tells_outcomes(ledger):
        return set()
    scores = (h for h in ledger.story if h.kind == Kind.SCORE)
    return {score for score in scores if score.cause and score.cause.kind == Kind.SHOT}


def _with_goals_for_own_goals(reports: list[Report]) -> list[Report]:
    """Some sources write the goal that follows an own goal, and some do not."""
    scores, complete = [report for report in reports if report.type == "score"], []
    for report in reports:
        complete.append(report)
        if report.type != "own_goal" or report.team is None:
            continue
        if not any(abs(score.time - report.time) < _SAME_GOAL_S for score in scores):
            complete.append(Report(report.time, "score", team=1 - report.team))
    return complete


def _twin(
    ledger: Ledger, alignment: Alignment, report: Report, kind: Kind, told: set[Happening]
) -> Happening | None:
    """The same event, as already known."""
    goal = kind == Kind.SCORE and ledger.is_soccer
    time, window = report.time - alignment.lag, _SAME_GOAL_S if goal else alignment.window
    near = [h for h in ledger.between(time - window, time + window) if h.kind == kind]
    near = [h for h in near if h not in told and (kind != Kind.SCORE or h.team == report.team)]
    return min(near, key=lambda happening: abs(happening.time - time), default=None)


def _time_of(
    ledger: Ledger, alignment: Alignment, report: Report, kind: Kind, twin: Happening | None
) -> float:
    time = report.time - alignment.lag
    if twin:
        return twin.time
    if kind in _WHISTLED and not alignment.exact and alignment.touches:
        first = ledger.frame_at(time - LOOSE_S)
        live = ledger.live[first : ledger.frame_at(time + LOOSE_S)].tolist()
        stops = [first + i for i in range(1, len(live)) if live[i - 1] and not live[i]]
        return stops[0] / FRAME_RATE if stops else time
    return time


def _ruling(ledger: Ledger, report: Report, kind: Kind, time: float) -> Happening:
    team = NOBODY if report.team is None else report.team
    ruling = Happening(time, kind, team, ledger.column(team, report.player))
    ruling.to_player = ledger.column(
        team if kind in _OF_HIS_OWN_TEAM else 1 - team, report.to_player
    )
    if kind in _DETAILS:
        ruling.detail = named(_DETAILS[kind], report.detail) or 0
    clock = ledger.tracking.game_clock
    if kind == Kind.SCORE:
        ruling.value = 1 if ledger.is_soccer else report.points or 2
        ruling.detail = AWARDED * (report.detail == "goaltending")
    elif kind == Kind.SHOOT_OUT_KICK:
        ruling.value = report.outcome == "scored"
    elif kind == Kind.SUBSTITUTION and not ledger.is_soccer and clock is not None:
        ruling.value = round(_PER_SECOND * clock[ledger.frame_at(time)])
    return ruling


def _inherit(goal: Happening, detected: Happening) -> None:
    """A goal keeps its detected shot, unless the source names another scorer."""
    if goal.player in (NOBODY, detected.player):
        goal.player, goal.cause = detected.player, detected.cause
        goal.to_player = detected.to_player if goal.to_player == NOBODY else goal.to_player


def _strike_out_the_rest(ledger: Ledger, told: set[Happening]) -> None:
    """Of the types that the source lists. A shot whose goal is struck out has missed."""
    listed = {_KINDS[report.type] for report in ledger.reports if report.type in _KINDS}
    if _tells_outcomes(ledger):
        listed.add(Kind.SCORE)
    listed |= {Kind.OWN_GOAL} if Kind.SCORE in listed else set()
    for ruling in ledger.covered():
        if ruling.kind in listed and ruling not in told:
            ledger.struck_out.add(ruling)
    claimed = {h.cause for h in ledger.covered() if h.kind in (Kind.SCORE, Kind.MISS)}
    for goal in [h for h in ledger.story if h in ledger.struck_out and h.kind == Kind.SCORE]:
        if (shot := goal.cause) and shot.kind == Kind.SHOT and shot not in claimed:
            miss = ledger.add(Happening(goal.time, Kind.MISS, shot.team, shot.player, cause=shot))
            miss.value = 0 if ledger.is_soccer else shot.value


def _count_free_throws(ledger: Ledger) -> None:
    """A foul's value is the free throws that it gave, which no table says."""
    for foul in [h for h in ledger.covered() if h.kind == Kind.FOUL]:
        for later in ledger.after(foul, _FREE_THROWS_S):
            resumed = later.kind == Kind.THROW_IN or (later.kind == Kind.REBOUND and foul.value)
            if resumed or later.kind == Kind.FOUL:
                break
            foul.value += later.kind == Kind.SHOT and later.value == 1


def _count_time_outs(ledger: Ledger) -> None:
    """Likewise a time-out's is how many the team has left."""
    rules = rulebook_for(ledger.tracking.rules or "nba")
    taken: Counter[tuple[int, int]] = Counter()
    for time_out in (h for h in ledger.covered() if h.kind == Kind.TIME_OUT):
        period = int(ledger.tracking.period[ledger.frame_at(time_out.time)])
        renewed_in, allowed = 1, rules.time_outs
        if period > rules.periods:
            renewed_in, allowed = period, rules.overtime_time_outs
        elif period > rules.periods // 2 and rules.second_half_time_outs:
            renewed_in, allowed = rules.periods // 2 + 1, rules.second_half_time_outs
        taken[time_out.team, renewed_in] += 1
        time_out.value = max(int(allowed) - taken[time_out.team, renewed_in], 0)
