"""The shots among a match's touches, how each turned out, and the goals."""

import math
from bisect import bisect_left, bisect_right, insort
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from sim_core.recording.events import TOUCHES, Delivery, Kind, Miss, Restart
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY
from sim_core.soccer.pitch import Pitch, pitch_for
from sim_core.statistics.seen import SHOOT_OUT
from tools.detection.estimator import Estimator
from tools.detection.findings import Happening
from tools.detection.kicks import Kicks, kicks_of
from tools.detection.soccer.aims import Aim, aim_of, is_on_target, is_shot, target_of
from tools.detection.soccer.goals import Goal, goals_of
from tools.importing.tracking import Flags, Tracking

_RELEASES = (Kind.PASS, Kind.CLEARANCE, Kind.DEFLECTION, Kind.TACKLE, Kind.DRIBBLE)
_NO_SHOT = (Delivery.THROW_IN, Delivery.CORNER, Delivery.GOAL_KICK, Delivery.KICK_OFF)
_SETTLING = (Kind.CATCH, Kind.DRIBBLE, Kind.PASS, Kind.SHOT, Kind.CLEARANCE, Kind.RESTART)
_REACH_M, _KEEPERS_REACH_M, _LEAP_M = 1.3, 2.6, 3.0
_SAME_TOUCH_S = 0.25
_FULL_CHANGE = 0.85  # of the most by which a kick changes the ball's velocity
# Of its pace, the change by which the ball has met something: if exact, and if rough or bouncing.
_TURNED = (0.15, 0.45)
_BOUNCES_M, _FALLS_M = 0.5, 0.01
_FLIGHT = 3 * FRAME_RATE
_UNDECIDED_S = 4.0  # by when a shot has missed
_AT_ONCE_S = 0.7  # a ball that an outfielder meets later than this was meant for that place
_MENS_PACES, _FEWEST_PASSES = (9.0, 18.0), 30  # m/s of a match's median pass
_LATE_S = 0.3  # by which the ball may be seen over the line after the whistle
_POST_M, _REBOUND_M = 0.6, 2.0
_NEARER_M = 0.15  # by which a rival must be nearer to the ball, for the header to be his
_STRAY = math.radians(10)
_NO_TIME_S = 0.3  # a team-mate who meets it sooner was only in the way


class _Attempt(NamedTuple):
    touch: Happening
    aim: Aim
    start: int  # the frames of its free flight
    stop: int


@dataclass
class _Match:
    tracking: Tracking
    pitch: Pitch
    live: Flags
    estimator: Estimator
    kicks: Kicks
    story: list[Happening]  # in order of time

    def add(self, happening: Happening) -> None:
        insort(self.story, happening, key=_time)

    def between(self, start: float, stop: float) -> list[Happening]:
        first = bisect_left(self.story, start, key=_time)
        return self.story[first : bisect_right(self.story, stop, key=_time)]

    def after(self, happening: Happening, seconds: float) -> list[Happening]:
        near = self.between(happening.time, happening.time + seconds)
        return near[near.index(happening) + 1 :] if happening in near else near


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
    match = _Match(tracking, pitch, live, estimator, kicks, list(happenings))
    goals, vigour = goals_of(tracking, pitch, live), _vigour(match)
    near_goals = (h for g in goals for h in match.between(g.time - _LATE_S, g.time + _LATE_S))
    mistaken = {h for h in near_goals if h.kind == Kind.OUT_OF_BOUNDS}
    shots: list[_Attempt] = []
    for touch in _candidates(match):
        attempt = _attempt(match, touch)
        if not attempt or (shots and touch.time < shots[-1].touch.time + _SAME_TOUCH_S):
            continue
        meant = is_shot(attempt.aim, pitch, goalpost_distance, vigour)
        meant = meant and not _is_a_delivery(match, attempt) and not _is_a_duel(match, attempt)
        if meant or _goes_in(match, attempt, goals):
            _make_shot(match, attempt)
            shots.append(attempt)
    for attempt in shots:
        _follow(match, attempt, goals)
    for goal in goals:
        _credit(match, goal)
    return [h for h in match.story if h not in mistaken]


def _time(happening: Happening) -> float:
    return happening.time


def _frame(happening: Happening) -> int:
    return round(happening.time * FRAME_RATE)


def _vigour(match: _Match) -> float:
    ball, span = match.tracking.ball[:, :2], FRAME_RATE // 5
    frames = np.array([_frame(h) for h in match.story if h.kind == Kind.PASS], int)
    frames = frames[frames + span < len(ball)]
    paces = np.hypot(*(ball[frames + span] - ball[frames]).T) * FRAME_RATE / span
    if np.isfinite(paces).sum() < _FEWEST_PASSES:
        return 1.0
    pace = np.nanmedian(paces)
    return float(pace / np.clip(pace, *_MENS_PACES))


def _candidates(match: _Match) -> list[Happening]:
    """The releases, and the kicks at goal that no release accounts for."""
    tracking, kicks = match.tracking, match.kicks
    assert tracking.home_attacks is not None
    found = [h for h in match.story if h.kind in _RELEASES and h.value not in _NO_SHOT]
    x, last = tracking.ball[kicks.frame, 0], len(match.live) - 1
    in_play = match.live[np.minimum(kicks.frame + kicks.span, last)]
    for frame in kicks.frame[(x * kicks.after[:, 0] > 0) & in_play].tolist():
        time = frame / FRAME_RATE
        team = HOME if tracking.ball[frame, 0] * tracking.home_attacks[frame] > 0 else AWAY
        near = match.between(time - _SAME_TOUCH_S, time + _SAME_TOUCH_S)
        player = _within_reach(tracking, frame, team)
        if player == NOBODY or any(h.team == team and h.kind in _RELEASES for h in near):
            continue
        touches = [h for h in match.between(time - _UNDECIDED_S, time) if h.kind in TOUCHES]
        had_it = bool(touches) and touches[-1].player == player
        if had_it or not any(h.kind in TOUCHES for h in near):
            found.append(Happening(time, Kind.SHOT, team, player))
    return sorted((h for h in found if h.team in (HOME, AWAY)), key=_time)


def _within_reach(tracking: Tracking, frame: int, team: int) -> int:
    ball = tracking.ball[frame]
    if tracking.measured_height and ball[2] > _LEAP_M:
        return NOBODY
    reach = [_KEEPERS_REACH_M if p.goalkeeper else _REACH_M for p in tracking.cast]
    stretch = np.hypot(*(tracking.places[frame, :, :2] - ball[:2]).T) / reach
    able = (stretch < 1) & [player.team == team for player in tracking.cast]
    return int(np.argmin(np.where(able, stretch, np.inf))) if able.any() else NOBODY


def _attempt(match: _Match, touch: Happening) -> _Attempt | None:
    """The flight runs from where the ball has taken its new course to where it meets something."""
    tracking, span = match.tracking, match.kicks.span
    assert tracking.home_attacks is not None
    first = max(_frame(touch) - span - 1, 0)
    steps = np.nan_to_num(np.diff(tracking.ball[first : first + _FLIGHT, :2], axis=0))
    way = tracking.home_attacks[first] * (1 if touch.team == HOME else -1)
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
    return aim and _Attempt(touch, aim, start, stop)


def _next_touch(match: _Match, touch: Happening) -> Happening | None:
    for other in match.after(touch, _UNDECIDED_S):
        if other.kind in (Kind.RESTART, Kind.OUT_OF_BOUNDS):
            return None
        same = other.player == touch.player and other.time - touch.time < _SAME_TOUCH_S
        if other.kind in TOUCHES and not same:
            return other
    return None


def _is_a_delivery(match: _Match, attempt: _Attempt) -> bool:
    """A hard ball at goal is still a pass if it finds a team-mate, or drops among outfielders."""
    touch, tracking = attempt.touch, match.tracking
    met = _next_touch(match, touch)
    if met is None or met.player == NOBODY or _frame(met) > attempt.stop + 2 * match.kicks.span:
        return False
    if met.team == touch.team:
        return met.kind != Kind.DEFLECTION and met.time - touch.time > _NO_TIME_S
    depth = match.pitch.half_length - abs(tracking.ball[_frame(met), 0])
    keeper = tracking.cast[met.player].goalkeeper
    return met.time - touch.time > _AT_ONCE_S and depth > match.pitch.goal_area_depth and not keeper


def _is_a_duel(match: _Match, attempt: _Attempt) -> bool:
    """A stray header under challenge may be the defender's. It is the attacker's if it brings
    a goal kick."""
    touch, frame = attempt.touch, attempt.start
    if not attempt.aim.headed or attempt.aim.stray < _STRAY:
        return False
    rival = _within_reach(match.tracking, frame, 1 - touch.team)
    if rival == NOBODY or _next_is_goal_kick(match, touch):
        return False
    his, rivals = (match.tracking.places[frame, who, :2] for who in (touch.player, rival))
    ball = match.tracking.ball[frame, :2]
    return bool(np.hypot(*(rivals - ball)) < np.hypot(*(his - ball)) - _NEARER_M)


def _next_is_goal_kick(match: _Match, touch: Happening) -> bool:
    restarts = (h for h in match.after(touch, _UNDECIDED_S) if h.kind == Kind.RESTART)
    return any(restart.detail == Restart.GOAL_KICK for restart in restarts)


def _goes_in(match: _Match, attempt: _Attempt, goals: list[Goal]) -> bool:
    """However it was hit, the last touch of his team before a goal is a shot, if it was on its
    way there."""
    touch = attempt.touch
    for goal in goals:
        if goal.team == touch.team and 0 < goal.time - touch.time < _UNDECIDED_S:
            later = match.after(touch, goal.time - touch.time)
            touched = [h for h in later if h.kind in TOUCHES]
            direct = not touched and _frame(touch) >= attempt.start - 2 * match.kicks.span
            saved = all(h.team != touch.team for h in touched)
            return direct or (saved and is_on_target(attempt.aim, match.pitch))
    return False


def _make_shot(match: _Match, attempt: _Attempt) -> None:
    shot = attempt.touch
    if shot.kind == Kind.SHOT:
        match.add(shot)
    for later in match.after(shot, _FLIGHT):
        if later.cause is shot:
            later.cause = None
    taken = shot.value if shot.kind == Kind.PASS and shot.value < Delivery.THROUGH else 0
    shot.kind, shot.to_player, shot.detail, shot.value = Kind.SHOT, NOBODY, 0, taken
    shot.target = target_of(attempt.aim, match.pitch)


def _follow(match: _Match, attempt: _Attempt, goals: list[Goal]) -> None:
    """A shot is undecided until it is in, someone has the ball, or play stops."""
    shot = attempt.touch
    _note_what_it_met(match, attempt)
    goal = next((g for g in goals if g.team == shot.team and g.time > shot.time), None)
    verdict, time = Miss.MISSED, min(shot.time + _UNDECIDED_S, match.tracking.time[-1])
    stopped = False
    for later in match.after(shot, _UNDECIDED_S):
        if goal and later.time >= goal.time - (0 if later.kind in TOUCHES else _LATE_S):
            break
        settles = later.kind in _SETTLING
        if later.kind in TOUCHES and _stops(match, attempt, later) and not stopped:
            verdict, stopped = _stop(match, attempt, later), True
            glance = goal is not None and goal.time - later.time < _AT_ONCE_S
            settles = not glance and (later.kind in _SETTLING or later.value == 1)
        if settles and not (later.player == shot.player and later.time < attempt.stop / FRAME_RATE):
            time = later.time
            break
    scored = goal is not None and goal.time <= time
    if goal and scored:
        goals.remove(goal)
        time = goal.time
    match.add(_ending(match, shot, time, scored, verdict))


def _ending(match: _Match, shot: Happening, time: float, scored: bool, miss: Miss) -> Happening:
    if match.tracking.period[_frame(shot)] == SHOOT_OUT:
        return Happening(time, Kind.SHOOT_OUT_KICK, shot.team, shot.player, value=scored)
    if scored:
        assist = NOBODY if shot.value else _assist(match, shot)
        return Happening(time, Kind.SCORE, shot.team, shot.player, assist, value=1, cause=shot)
    return Happening(time, Kind.MISS, shot.team, shot.player, detail=miss, cause=shot)


def _assist(match: _Match, shot: Happening) -> int:
    """Whoever passed to him."""
    for touch in reversed(match.story[: match.story.index(shot)]):
        if touch.kind in TOUCHES and touch.player != shot.player:
            return touch.player if touch.kind == Kind.PASS and touch.team == shot.team else NOBODY
    return NOBODY


def _note_what_it_met(match: _Match, attempt: _Attempt) -> None:
    """Where the flight ends and no touch is known: the woodwork, or an opponent."""
    shot, pitch, tracking = attempt.touch, match.pitch, match.tracking
    frame = min(attempt.stop, len(match.live) - 1)
    time, (x, y, z) = max(frame / FRAME_RATE, shot.time), np.abs(tracking.ball[frame])
    known = match.between(shot.time, time + _SAME_TOUCH_S)
    if any(h.kind in TOUCHES and h.team != shot.team for h in known):
        return
    post = abs(y - pitch.goal_half_width) < _POST_M and not z > pitch.goal_height + _POST_M
    bar = abs(z - pitch.goal_height) < _POST_M and y < pitch.goal_half_width
    if abs(x - pitch.half_length) < 2 * _POST_M and (post or bar):
        match.add(Happening(time, Kind.WOODWORK))
    elif x < pitch.half_length and (who := _within_reach(tracking, frame, 1 - shot.team)) != NOBODY:
        match.add(Happening(time, Kind.DEFLECTION, 1 - shot.team, who))


def _stops(match: _Match, attempt: _Attempt, touch: Happening) -> bool:
    """An opponent's touch, before the ball has turned back from the goal."""
    if touch.team != 1 - attempt.touch.team:
        return False
    x = np.abs(match.tracking.ball[attempt.start : _frame(touch) + 1, 0])
    return not (x > x[-1:] + _REBOUND_M).any()


def _stop(match: _Match, attempt: _Attempt, touch: Happening) -> Miss:
    """Name the first opponent's touch of a shot."""
    shot = attempt.touch
    if match.tracking.cast[touch.player].goalkeeper:
        on_target = is_on_target(attempt.aim, match.pitch)
        touch.kind, touch.value = Kind.SAVE, touch.kind in (Kind.CATCH, Kind.DRIBBLE)
        touch.to_player, touch.detail, touch.cause = NOBODY, 0, shot if on_target else None
        return Miss.SAVED if on_target else Miss.MISSED
    if touch.kind in (Kind.DEFLECTION, Kind.TACKLE):
        touch.kind, touch.to_player, touch.cause = Kind.BLOCK, NOBODY, shot
    else:
        block = replace(touch, kind=Kind.BLOCK, to_player=NOBODY, detail=0, value=0, cause=shot)
        match.story.insert(match.story.index(touch), block)
    return Miss.BLOCKED


def _credit(match: _Match, goal: Goal) -> None:
    """A goal that no shot explains is its last toucher's."""
    if match.tracking.period[round(goal.time * FRAME_RATE)] == SHOOT_OUT:
        return
    touches = [h for h in match.between(goal.time - _UNDECIDED_S, goal.time) if h.kind in TOUCHES]
    scorer = touches[-1].player if touches else NOBODY
    if touches and touches[-1].team != goal.team:
        match.add(Happening(goal.time, Kind.OWN_GOAL, touches[-1].team, scorer))
        scorer = NOBODY
    match.add(Happening(goal.time, Kind.SCORE, goal.team, scorer, value=1))
