"""The Lessons in a soccer Recording: each decision of open play, with what its player saw."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from sim_core.behaviour.file import Selection
from sim_core.behaviour.lessons import Lesson
from sim_core.errors import InputError
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.recording import Recording
from sim_core.records import Table, table
from sim_core.statistics.seen import Numbers
from tools.learning.decisions import off_the_ball, on_the_ball, ticks_of
from tools.learning.play import Play, play_of
from tools.learning.views import Lookout, roles_of

GOAL_FOLLOWS_S = 20.0  # a goal this soon after a chain's end is its reward
_TAKE_OVER_S = 0.1


def lessons_of(
    recording: Recording,
    team: int | None = None,
    player: int | None = None,
    start: float = 0.0,
    stop: float | None = None,
    off_ball: bool = True,
    steered: bool = False,
) -> Table:
    """Of Lesson, perhaps none. The arguments are a Selection's. A whole match's take 140 MB."""
    start = max(start, 0.0)
    stop = recording.duration if stop is None else min(max(stop, 0.0), recording.duration)
    wanted = Selection(
        team=team, player=player, steered=steered, off_ball=off_ball, start=start, stop=stop
    )
    return joined(lesson_batches(recording, wanted))


def joined(batches: Iterable[Table]) -> Table:
    none = table(Lesson, 0)
    return np.concatenate([none, *batches], dtype=none.dtype)


def lesson_batches(
    recording: Recording,
    wanted: Selection,
    known: Sequence[Selection] = (),
    progress: Callable[[float], None] = lambda share: None,
) -> Iterator[Table]:
    """A few MB at a time: a team's with the ball, then each player's without it, but for those
    that are `known` already. No chain is split, and no two have one number."""
    if recording.header.sport != "soccer":
        raise InputError(f"This is {recording.header.sport}, and only soccer can be learned.")
    stop = min(wanted.stop, recording.duration)
    if wanted.start >= stop:
        return
    play, chains = play_of(recording, wanted.start, stop), 0
    batches = (_players(play, wanted) & (play.teams <= AWAY)).sum()  # or nearly
    for done, lessons in enumerate(_batches(play, wanted, known), start=1):
        progress(min(done / batches, 1.0))
        if len(lessons):
            lessons["chain"] += chains
            chains = lessons["chain"][-1] + 1
            yield lessons


def _batches(play: Play, wanted: Selection, known: Sequence[Selection]) -> Iterator[Table]:
    def is_new(decisions: Table, on_ball: bool) -> Numbers:
        old = [_selected(play, decisions, it) for it in known if on_ball or it.off_ball]
        return _selected(play, decisions, wanted) & ~np.any(old, axis=0)

    roles, with_ball, ticks = roles_of(play), on_the_ball(play), ticks_of(play)
    for team in (HOME, AWAY):
        players = _players(play, wanted) & (play.teams == team)
        if not players.any():
            continue
        decisions = _kept(with_ball, players[with_ball["player"]])
        lookout, new = Lookout(play, team, decisions["time"]), is_new(decisions, True)
        yield _lessons(play, team, decisions, new, lookout, roles, on_ball=True)
        if wanted.off_ball:
            lookout = Lookout(play, team, ticks)
            for runner in np.flatnonzero(players & ~play.keepers).tolist():
                decisions = off_the_ball(play, runner, ticks)
                new = is_new(decisions, False)
                yield _lessons(play, team, decisions, new, lookout, roles, on_ball=False)


def _players(play: Play, selection: Selection) -> Numbers:
    """(cast,): whether each is selected."""
    team, player, columns = selection.team, selection.player, np.arange(len(play.teams))
    return ((team is None) | (play.teams == team)) & ((player is None) | (columns == player))


def _selected(play: Play, decisions: Table, selection: Selection) -> Numbers:
    times, players = decisions["time"], decisions["player"]
    chosen = _players(play, selection)[players] & (selection.start <= times)
    if selection.steered:
        # A person may be given a player just as the ball reaches him.
        chosen &= (play.steered_at(times) == players) | (
            play.steered_at(times + _TAKE_OVER_S) == players
        )
    return chosen & (times < selection.stop)


def _kept(decisions: Table, keep: Numbers) -> Table:
    """A chain breaks where one is left out."""
    kept = decisions[keep]
    kept["follows"] &= np.concatenate([[False], keep[:-1]])[: len(keep)][keep]
    return kept


def _lessons(
    play: Play,
    team: int,
    decisions: Table,
    chosen: Numbers,
    lookout: Lookout,
    roles: Numbers,
    on_ball: bool,
) -> Table:
    """`lookout` has a view for each of the decisions."""
    keep = chosen & np.isfinite(decisions["x"] + decisions["y"])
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
