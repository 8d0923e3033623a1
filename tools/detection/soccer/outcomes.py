"""How a shot turned out: scored, saved, blocked or missed."""

from dataclasses import replace

import numpy as np

from sim_core.recording.events import TOUCHES, Kind, Miss
from sim_core.recording.frames import FRAME_RATE, NOBODY
from sim_core.statistics.seen import SHOOT_OUT
from tools.detection.findings import Happening
from tools.detection.soccer.aims import is_on_target
from tools.detection.soccer.attempts import (
    LATE_S,
    SAME_TOUCH_S,
    UNDECIDED_S,
    Attempt,
    Match,
    frame_of,
    within_reach,
)
from tools.detection.soccer.goals import Goal

_SETTLING = (Kind.CATCH, Kind.DRIBBLE, Kind.PASS, Kind.SHOT, Kind.CLEARANCE, Kind.RESTART)
_GLANCE_S = 0.7  # an opponent's touch so soon before a goal did not stop the shot
_AT_ONCE_S = 0.15
_FED_S = 15.0  # from an assist to the shot
_POST_M, _REBOUND_M = 0.6, 2.0


def follow(match: Match, attempt: Attempt, goals: list[Goal]) -> None:
    """A shot is undecided until it is in, someone has the ball, or play stops."""
    shot = attempt.touch
    _note_what_it_met(match, attempt)
    goal = next((g for g in goals if g.team == shot.team and g.time > shot.time), None)
    verdict, time = Miss.MISSED, min(shot.time + UNDECIDED_S, match.tracking.time[-1])
    stopped = False
    for later in match.after(shot, UNDECIDED_S):
        if later not in match.between(later.time, later.time):
            continue  # it has become part of a glance
        if goal and later.time >= goal.time - (0 if later.kind in TOUCHES else LATE_S):
            break
        settles = later.kind in _SETTLING
        if later.kind in TOUCHES and _stops(match, attempt, later) and not stopped:
            verdict, stopped = _stop(match, attempt, later), True
            glance = goal is not None and goal.time - later.time < _GLANCE_S
            settles = not glance and (later.kind in _SETTLING or later.value == 1)
        if settles and not (later.player == shot.player and later.time < attempt.stop / FRAME_RATE):
            time = later.time
            break
    scored = goal is not None and goal.time <= time
    if goal and scored:
        goals.remove(goal)
        time = goal.time
    match.add(_ending(match, shot, time, scored, verdict))


def _ending(match: Match, shot: Happening, time: float, scored: bool, miss: Miss) -> Happening:
    if match.tracking.period[frame_of(shot)] == SHOOT_OUT:
        return Happening(time, Kind.SHOOT_OUT_KICK, shot.team, shot.player, value=scored)
    if scored:
        assist = NOBODY if shot.value else _assist(match, shot)
        return Happening(time, Kind.SCORE, shot.team, shot.player, assist, value=1, cause=shot)
    return Happening(time, Kind.MISS, shot.team, shot.player, detail=miss, cause=shot)


def _assist(match: Match, shot: Happening) -> int:
    """Whoever passed to him."""
    for touch in reversed(match.between(shot.time - _FED_S, shot.time)):
        if touch.kind in TOUCHES and touch.player != shot.player:
            return touch.player if touch.kind == Kind.PASS and touch.team == shot.team else NOBODY
    return NOBODY


def _note_what_it_met(match: Match, attempt: Attempt) -> None:
    """Where the flight ends and no touch is known: the woodwork, or an opponent."""
    shot, pitch, tracking = attempt.touch, match.pitch, match.tracking
    frame = min(attempt.stop, len(match.live) - 1)
    time, (x, y, z) = max(frame / FRAME_RATE, shot.time), np.abs(tracking.ball[frame])
    known = match.between(shot.time, time + SAME_TOUCH_S)
    if any(h.kind in TOUCHES and h.team != shot.team for h in known):
        return
    post = abs(y - pitch.goal_half_width) < _POST_M and not z > pitch.goal_height + _POST_M
    bar = abs(z - pitch.goal_height) < _POST_M and y < pitch.goal_half_width
    if abs(x - pitch.half_length) < 2 * _POST_M and (post or bar):
        match.add(Happening(time, Kind.WOODWORK))
    elif x < pitch.half_length and (who := within_reach(tracking, frame, 1 - shot.team)) != NOBODY:
        match.add(Happening(time, Kind.DEFLECTION, 1 - shot.team, who))


def _stops(match: Match, attempt: Attempt, touch: Happening) -> bool:
    """An opponent's touch, before the ball has turned back from the goal."""
    if touch.team != 1 - attempt.touch.team:
        return False
    x = np.abs(match.tracking.ball[attempt.start : frame_of(touch) + 1, 0])
    return not (x > x[-1:] + _REBOUND_M).any()


def _make_it_a_glance(match: Match, touch: Happening) -> None:
    """A shot that he seems to take and pass on in one moment has only come off him."""
    at_once = [h for h in match.after(touch, _AT_ONCE_S) if h.player == touch.player]
    for release in (h for h in at_once if h.kind in (Kind.PASS, Kind.CLEARANCE)):
        for later in match.after(release, _FED_S):
            later.cause = None if later.cause is release else later.cause
        match.story.remove(release)
        touch.kind = Kind.DEFLECTION


def _stop(match: Match, attempt: Attempt, touch: Happening) -> Miss:
    """Name the first opponent's touch of a shot."""
    shot, keeper = attempt.touch, match.tracking.cast[touch.player].goalkeeper
    if keeper or touch.time - shot.time < _GLANCE_S:
        _make_it_a_glance(match, touch)
    if keeper:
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


def credit(match: Match, goal: Goal) -> None:
    """A goal that no shot explains is its last toucher's."""
    if match.tracking.period[round(goal.time * FRAME_RATE)] == SHOOT_OUT:
        return
    touches = [h for h in match.between(goal.time - UNDECIDED_S, goal.time) if h.kind in TOUCHES]
    scorer = touches[-1].player if touches else NOBODY
    if touches and touches[-1].team != goal.team:
        match.add(Happening(goal.time, Kind.OWN_GOAL, touches[-1].team, scorer))
        scorer = NOBODY
    match.add(Happening(goal.time, Kind.SCORE, goal.team, scorer, value=1))
