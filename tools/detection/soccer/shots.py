"""The shots among a match's touches."""

import math

import numpy as np

from sim_core.recording.events import TOUCHES, Delivery, Kind, Restart
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY
from sim_core.soccer.pitch import pitch_for
from tools.detection.estimator import Estimator
from tools.detection.findings import Happening, time_of
from tools.detection.kicks import kicks_of
from tools.detection.soccer.aims import aim_of, is_on_target, is_shot, target_of
from tools.detection.soccer.attempts import (
    LATE_S,
    SAME_TOUCH_S,
    UNDECIDED_S,
    Attempt,
    Match,
    frame_of,
    within_reach,
)
from tools.detection.soccer.goals import Goal, goals_of
from tools.detection.soccer.outcomes import credit, follow
from tools.importing.tracking import Flags, Tracking

_RELEASES = (Kind.PASS, Kind.CLEARANCE, Kind.DEFLECTION, Kind.TACKLE, Kind.DRIBBLE)
_NO_SHOT = (Delivery.THROW_IN, Delivery.CORNER, Delivery.GOAL_KICK, Delivery.KICK_OFF)
_FULL_CHANGE = 0.85  # of the most by which a kick changes the ball's velocity
# Of its pace, the change by which the ball has met something: if exact, and if rough or bouncing.
_TURNED = (0.15, 0.45)
_BOUNCES_M, _FALLS_M = 0.5, 0.01
_FLIGHT = 3 * FRAME_RATE
_AT_ONCE_S = 0.7  # a ball that an outfielder meets later than this was meant for that place
_MENS_PACES, _FEWEST_PASSES = (9.0, 18.0), 30  # m/s of a match's median pass
_NEARER_M = 0.15  # by which a rival must be nearer to the ball, for the header to be his
_STRAY = math.radians(10)
_NO_TIME_S = 0.3  # a team-mate who meets it sooner was only in the way


def with_shots(
    tracking: Tracking,
    happenings: list[Happening],
    live: Flags,
    estimator: Estimator,
    goalpost_distance: float = 5.0,
) -> list[Happening]:
    """Releases that are shots become SHOT, in place, and what stops them SAVE or BLOCK. A shot
    that is blocked at once shows only as a kick, so touches may be added."""
    pitch = pitch_for(tracking.rules or "ifab", tracking.lines)
    kicks = kicks_of(tracking, estimator)
    match = Match(tracking, pitch, live, estimator, kicks, list(happenings))
    goals, vigour = goals_of(tracking, pitch, live), _vigour(match)
    near_goals = (h for g in goals for h in match.between(g.time - LATE_S, g.time + LATE_S))
    mistaken = {h for h in near_goals if h.kind == Kind.OUT_OF_BOUNDS}
    shots: list[Attempt] = []
    for touch in _candidates(match):
        attempt = _attempt(match, touch)
        if not attempt or (shots and touch.time < shots[-1].touch.time + SAME_TOUCH_S):
            continue
        meant = is_shot(attempt.aim, pitch, goalpost_distance, vigour)
        meant = meant and not _is_a_delivery(match, attempt) and not _is_a_duel(match, attempt)
        if meant or _goes_in(match, attempt, goals):
            _make_shot(match, attempt)
            shots.append(attempt)
    for attempt in shots:
        follow(match, attempt, goals)
    for goal in goals:
        credit(match, goal)
    return [h for h in match.story if h not in mistaken]


def _vigour(match: Match) -> float:
    ball, span = match.tracking.ball[:, :2], FRAME_RATE // 5
    frames = np.array([frame_of(h) for h in match.story if h.kind == Kind.PASS], int)
    frames = frames[frames + span < len(ball)]
    paces = np.hypot(*(ball[frames + span] - ball[frames]).T) * FRAME_RATE / span
    if np.isfinite(paces).sum() < _FEWEST_PASSES:
        return 1.0
    pace = np.nanmedian(paces)
    return float(pace / np.clip(pace, *_MENS_PACES))


def _candidates(match: Match) -> list[Happening]:
    """The releases, and the kicks at goal that no release accounts for."""
    tracking, kicks = match.tracking, match.kicks
    assert tracking.home_attacks is not None
    found = [h for h in match.story if h.kind in _RELEASES and h.value not in _NO_SHOT]
    x, last = tracking.ball[kicks.frame, 0], len(match.live) - 1
    in_play = match.live[np.minimum(kicks.frame + kicks.span, last)]
    for frame in kicks.frame[(x * kicks.after[:, 0] > 0) & in_play].tolist():
        time = frame / FRAME_RATE
        team = HOME if tracking.ball[frame, 0] * tracking.home_attacks[frame] > 0 else AWAY
        near = match.between(time - SAME_TOUCH_S, time + SAME_TOUCH_S)
        player = within_reach(tracking, frame, team)
        if player == NOBODY or any(h.team == team and h.kind in _RELEASES for h in near):
            continue
        touches = [h for h in match.between(time - UNDECIDED_S, time) if h.kind in TOUCHES]
        had_it = bool(touches) and touches[-1].player == player
        if had_it or not any(h.kind in TOUCHES for h in near):
            found.append(Happening(time, Kind.SHOT, team, player))
    return sorted((h for h in found if h.team in (HOME, AWAY)), key=time_of)


def _attempt(match: Match, touch: Happening) -> Attempt | None:
    """The flight runs from where the ball has taken its new course to where it meets something."""
    tracking, span = match.tracking, match.kicks.span
    first = max(frame_of(touch) - span - 1, 0)
    steps = np.nan_to_num(np.diff(tracking.ball[first : first + _FLIGHT, :2], axis=0))
    way = tracking.way_of(touch.team, first)
    if len(steps) <= span or way * tracking.ball[first, 0] < 0:
        return None
    changes = np.where(way * steps[:, 0] > 0, np.hypot(*(steps - steps[0]).T), 0)
    opening = changes[span : 2 * span + 2]
    start = span + int(np.argmax(opening >= _FULL_CHANGE * opening.max()))
    flight = steps[start:]
    earlier = flight[np.maximum(np.arange(len(flight)) - span, 0)]
    start += first
    z = tracking.ball[start : start + len(flight), 2]
    plain = (span == 1) & ~((z < _BOUNCES_M) & (np.roll(z, 2) > z + _FALLS_M))
    turned = np.hypot(*(flight - earlier).T) > np.where(plain, *_TURNED) * np.hypot(*earlier.T)
    stop = start + (int(np.argmax(turned)) if turned.any() else len(turned))
    if met := _next_touch(match, touch):
        stop = min(stop, max(int(met.time * FRAME_RATE), start + 1))
    aim = aim_of(tracking, match.pitch, match.estimator, touch.team, start, stop)
    return aim and Attempt(touch, aim, start, stop)


def _next_touch(match: Match, touch: Happening) -> Happening | None:
    for other in match.after(touch, UNDECIDED_S):
        if other.kind in (Kind.RESTART, Kind.OUT_OF_BOUNDS):
            return None
        same = other.player == touch.player and other.time - touch.time < SAME_TOUCH_S
        if other.kind in TOUCHES and not same:
            return other
    return None


def _is_a_delivery(match: Match, attempt: Attempt) -> bool:
    """A hard ball at goal is still a pass if it finds a team-mate, or drops among outfielders."""
    touch, tracking = attempt.touch, match.tracking
    met = _next_touch(match, touch)
    if met is None or met.player == NOBODY or frame_of(met) > attempt.stop + 2 * match.kicks.span:
        return False
    if met.team == touch.team:
        return met.kind != Kind.DEFLECTION and met.time - touch.time > _NO_TIME_S
    depth = match.pitch.half_length - abs(tracking.ball[frame_of(met), 0])
    keeper = tracking.cast[met.player].goalkeeper
    return met.time - touch.time > _AT_ONCE_S and depth > match.pitch.goal_area_depth and not keeper


def _is_a_duel(match: Match, attempt: Attempt) -> bool:
    """A stray header under challenge may be the defender's. It is the attacker's if it brings
    a goal kick."""
    touch, frame = attempt.touch, attempt.start
    if not attempt.aim.headed or attempt.aim.stray < _STRAY:
        return False
    rival = within_reach(match.tracking, frame, 1 - touch.team)
    if rival == NOBODY or _next_is_goal_kick(match, touch):
        return False
    his, rivals = (match.tracking.places[frame, who, :2] for who in (touch.player, rival))
    ball = match.tracking.ball[frame, :2]
    return bool(np.hypot(*(rivals - ball)) < np.hypot(*(his - ball)) - _NEARER_M)


def _next_is_goal_kick(match: Match, touch: Happening) -> bool:
    restarts = (h for h in match.after(touch, UNDECIDED_S) if h.kind == Kind.RESTART)
    return any(restart.detail == Restart.GOAL_KICK for restart in restarts)


def _goes_in(match: Match, attempt: Attempt, goals: list[Goal]) -> bool:
    """However it was hit, the last touch of his team before a goal is a shot, if it was on its
    way there."""
    touch = attempt.touch
    for goal in goals:
        if goal.team == touch.team and 0 < goal.time - touch.time < UNDECIDED_S:
            later = match.after(touch, goal.time - touch.time)
            touched = [h for h in later if h.kind in TOUCHES]
            direct = not touched and frame_of(touch) >= attempt.start - 2 * match.kicks.span
            saved = all(h.team != touch.team for h in touched)
            return direct or (saved and is_on_target(attempt.aim, match.pitch))
    return False


def _make_shot(match: Match, attempt: Attempt) -> None:
    shot = attempt.touch
    if shot.kind == Kind.SHOT:
        match.add(shot)
    for later in match.after(shot, _FLIGHT / FRAME_RATE + UNDECIDED_S):
        if later.cause is shot:
            later.cause = None
    taken = shot.value if shot.kind == Kind.PASS and shot.value < Delivery.THROUGH else 0
    shot.kind, shot.to_player, shot.detail, shot.value = Kind.SHOT, NOBODY, 0, taken
    shot.target = target_of(attempt.aim, match.pitch)
