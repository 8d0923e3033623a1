"""The Lessons in a soccer Recording: each decision of open play, with what its player saw."""

from collections.abc import Iterator

import numpy as np

from sim_core.behaviour.lessons import Lesson
from sim_core.errors import InputError
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.recording import Recording
from sim_core.records import Table, table
from tools.learning.decisions import off_the_ball, on_the_ball, ticks_of
from tools.learning.play import Numbers, Play, play_of
from tools.learning.views import Lookout, roles_of

GOAL_FOLLOWS_S = 15.0  # a goal this soon after a chain's end is its reward


def lessons_of(
    recording: Recording,
    team: int | None = None,
    player: int | None = None,
    start: float = 0.0,
    stop: float | None = None,
    off_ball: bool = True,
) -> Table:
    """Of Lesson, perhaps none. `team` is HOME or AWAY, `player` is a column of the cast, and
    `start` and `stop` are seconds of the recording. A whole match's take 130 MB."""
    batches = lesson_batches(recording, team, player, start, stop, off_ball)
    none = table(Lesson, 0)
    return np.concatenate([none, *batches], dtype=none.dtype)


def lesson_batches(
    recording: Recording,
    team: int | None = None,
    player: int | None = None,
    start: float = 0.0,
    stop: float | None = None,
    off_ball: bool = True,
) -> Iterator[Table]:
    """The same, a few MB at a time: a team's with the ball, then each player's without it.
    No chain is split, and no two have one number."""
    if recording.header.sport != "soccer":
        raise InputError(f"This is {recording.header.sport}, and only soccer can be learned.")
    start = max(start, 0.0)
    stop = recording.duration if stop is None else min(stop, recording.duration)
    if not start < stop:
        return
    chains = 0
    for lessons in _batches(play_of(recording, start, stop), team, player, off_ball):
        if len(lessons):
            lessons["chain"] += chains
            chains = lessons["chain"][-1] + 1
            yield lessons


def _batches(play: Play, team: int | None, player: int | None, off_ball: bool) -> Iterator[Table]:
    chosen = np.ones(len(play.teams), bool) if team is None else play.teams == team
    if player is not None:
        chosen &= np.arange(len(chosen)) == player
    roles, with_ball, ticks = roles_of(play), on_the_ball(play), ticks_of(play)
    for side in (HOME, AWAY):
        players = chosen & (play.teams == side)
        if not players.any():
            continue
        decisions = _kept(with_ball, players[with_ball["player"]])
        lookout = Lookout(play, side, decisions["time"])
        yield _lessons(play, side, decisions, lookout, roles, on_ball=True)
        if off_ball:
            lookout = Lookout(play, side, ticks)
            for runner in np.flatnonzero(players & ~play.keepers).tolist():
                decisions = off_the_ball(play, runner, ticks)
                yield _lessons(play, side, decisions, lookout, roles, on_ball=False)


def _kept(decisions: Table, keep: Numbers) -> Table:
    """A chain breaks where one is left out."""
    kept = decisions[keep]
    kept["follows"] &= np.concatenate([[False], keep[:-1]])[: len(keep)][keep]
    return kept


def _lessons(
    play: Play, team: int, decisions: Table, lookout: Lookout, roles: Numbers, on_ball: bool
) -> Table:
    """`lookout` has a view for each of the decisions."""
    times, seen = decisions["time"], np.isfinite(decisions["x"] + decisions["y"])
    keep = seen & (play.start <= times) & (times < play.stop)
    views = lookout.views(np.flatnonzero(keep), decisions["player"][keep], roles)
    whole = (views["me"] != NOBODY) & views["ball"]["present"]
    keep[keep] = whole
    decisions = _kept(decisions, keep)

    lessons = table(Lesson, len(decisions))
    lessons["saw"], lessons["on_ball"], lessons["time"] = views[whole], on_ball, decisions["time"]
    if on_ball:
        lessons["saw"]["holder"], lessons["saw"]["attacking"] = lessons["saw"]["me"], True
    action, way = lessons["action"], play.way_at(team, decisions["time"])
    action["does"], action["lofted"] = decisions["does"], decisions["lofted"]
    action["x"], action["y"] = way * decisions["x"], way * decisions["y"]
    lessons["chain"] = np.cumsum(~decisions["follows"]) - 1
    last = np.roll(~decisions["follows"], -1)
    lessons["reward"][last] = _rewards(play, team, decisions["time"][last])
    return lessons


def _rewards(play: Play, team: int, times: Numbers) -> Numbers:
    """For chains that end at those times. A goal after the span's end is not known of."""
    events = play.events
    goals = events[(events["kind"] == Kind.SCORE) & (events["time"] <= play.stop)]
    following = np.searchsorted(goals["time"], times)
    soon = np.append(goals["time"], np.inf)[following] - times <= GOAL_FOLLOWS_S
    return soon * np.append(np.where(goals["team"] == team, 1.0, -1.0), 0.0)[following]
