"""The View of a player in a recording: what he could see when he decided."""

import numpy as np

from sim_core.behaviour.lessons import A_SIDE, STEP_S, View
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY
from sim_core.records import Table, table
from sim_core.statistics.seen import Numbers
from tools.learning.play import Play

_FASTEST_BALL = 45.0  # m/s as recorded: any more is a jump in the tracking
_SMALL_SIDE = 5
_NARROWEST_SHAPE = 5.0  # m from its middle to its edge, so that a huddle has no wings


class Lookout:
    """One team's views at some times, from which each of its players' own are drawn."""

    def __init__(self, play: Play, team: int, times: Numbers) -> None:
        way, frames = play.way_at(team, times), play.frame_at(times)
        places = way[:, None] * play.between_frames(play.places, times)
        # Nobody has run to where he stands when a period or the recording begins.
        periods, before = play.match["period"], times - STEP_S
        has_past = (periods[play.frame_at(before)] == periods[frames]) & (before >= 0)
        speeds = (way * has_past)[:, None] * play.steps(before) / STEP_S
        self._mates = _line_up(play, team, places.real)
        opponents = _line_up(play, HOME + AWAY - team, -places.real)

        views = self._views = table(View, len(times))
        for side, columns in (("mates", self._mates), ("opponents", opponents)):
            at, going = (_of_columns(values, columns) for values in (places, speeds))
            _fill(views[side], at, going)
        ball, earlier = (way * play.between_frames(play.ball, t) for t in (times, before))
        flight = has_past * (ball - earlier) / STEP_S
        _fill(views["ball"], ball, np.where(play.metres(flight) <= _FASTEST_BALL, flight, 0))

        carrier, holder = play.carrier[frames], play.match["holder"][frames]
        views["holder"] = self._place_of(np.arange(len(times)), carrier)
        held = (holder != NOBODY) & (holder == carrier)
        views["attacking"] = team == np.where(
            held, play.teams[carrier], play.match["possession"][frames]
        )

    def views(self, moments: Numbers, players: Numbers, roles: Numbers) -> Table:
        """Of each player at the time with that index. `me` is NOBODY if he was not seen then."""
        views = self._views[moments]
        views["me"] = self._place_of(moments, players)
        views["role_x"], views["role_y"] = roles[players].real, roles[players].imag
        return views

    def _place_of(self, moments: Numbers, players: Numbers) -> Numbers:
        found = (self._mates[moments] == players[:, None]) & (players != NOBODY)[:, None]
        return np.where(found.any(axis=1), found.argmax(axis=1), NOBODY)


def roles_of(play: Play) -> Numbers:
    """(cast,) of role_x + i role_y: each one's mean place among his team's outfield players."""
    frames = np.flatnonzero(play.is_open)[::FRAME_RATE]
    times = play.time_of(frames)
    times = times[(play.start <= times) & (times <= play.stop)]
    roles = np.where(play.keepers, -1.0 + 0j, 0j)
    for team in (HOME, AWAY):
        outfield = np.flatnonzero((play.teams == team) & ~play.keepers)
        places = play.way_at(team, times)[:, None] * play.places[play.frame_at(times)][:, outfield]
        offsets = _mean(places - _mean(places, axis=1)[:, None], axis=0)
        roles[outfield] = _spread_out(offsets.real) + 1j * _spread_out(offsets.imag)
    return roles


def _mean(values: Numbers, axis: int) -> Numbers:
    """Of those that were seen; 0 if none was."""
    return np.nansum(values, axis) / np.maximum(np.isfinite(values).sum(axis), 1)


def _spread_out(offsets: Numbers) -> Numbers:
    """So that the farthest on either side of the middle is at -1 or 1."""
    low, high = offsets.min(initial=-_NARROWEST_SHAPE), offsets.max(initial=_NARROWEST_SHAPE)
    return offsets / np.where(offsets < 0, -low, high)


def _line_up(play: Play, team: int, upfield: Numbers) -> Numbers:
    """(times, A_SIDE) of columns or NOBODY: the goalkeeper, then the others who are seen."""
    present = np.isfinite(upfield) & (play.teams == team)
    in_goal = present & play.keepers
    # A whole side without a named goalkeeper has put somebody else in goal.
    whole = present.sum(axis=1) >= (_SMALL_SIDE if play.header.rules == "five" else A_SIDE)
    in_goal |= present & (whole & ~in_goal.any(axis=1))[:, None]
    deepest = np.where(in_goal, upfield, np.inf).argmin(axis=1)
    keeper = np.where(in_goal.any(axis=1), deepest, NOBODY)

    outfield = present & (np.arange(len(play.teams)) != keeper[:, None])
    order = np.argsort(~outfield, axis=1, kind="stable")[:, : A_SIDE - 1]
    columns = np.full((len(upfield), A_SIDE), NOBODY)
    columns[:, 0] = keeper
    columns[:, 1 : 1 + order.shape[1]] = np.where(
        np.take_along_axis(outfield, order, axis=1), order, NOBODY
    )
    return columns


def _of_columns(values: Numbers, columns: Numbers) -> Numbers:
    return np.where(columns == NOBODY, np.nan, np.take_along_axis(values, columns, axis=1))


def _fill(seen: Table, places: Numbers, speeds: Numbers) -> None:
    """A table of Seen. Whoever has only just come into sight is taken to stand still."""
    present = seen["present"] = np.isfinite(places)
    places, speeds = np.where(present, places, 0), np.where(np.isfinite(speeds), speeds, 0)
    seen["x"], seen["y"] = places.real, places.imag
    seen["vx"], seen["vy"] = speeds.real, speeds.imag
