"""Who decided what, and when: with the ball, and without it."""

import math

import numpy as np

from sim_core.behaviour.lessons import STEP_S, Does
from sim_core.recording.events import Delivery, Kind
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY
from sim_core.records import Record, Table, table
from sim_core.statistics.seen import Numbers
from tools.learning.kicks import aims_of, is_lofted
from tools.learning.play import Play
from tools.runs import laid_end_to_end

_RELEASES = (Kind.PASS, Kind.SHOT, Kind.CLEARANCE)
_RELEASE_SLACK_S = 0.2  # between a kick and the frame in which its player lets go of the ball
_LONGEST_PASS_S = 6.0  # a ball that is nobody's for longer has come loose
_FARTHEST_BALL = 5.0  # m: beyond it, tracking is wrong to say that the ball is his


class Decision(Record):
    time: float
    player: int
    does: int  # Does
    x: float  # as in an Action, but in the field's frame; NaN if it was not seen
    y: float
    lofted: bool
    follows: bool  # it goes on from the decision before it


class _Spell(Record):
    """One player's time on the ball. A first-time kick's takes no time."""

    begin: float
    end: float
    player: int
    release: int  # the row of the event that ends it, or NOBODY


def on_the_ball(play: Play) -> Table:
    """Both teams' Decisions in order of time: one as he receives it, and one every STEP_S."""
    spells = _spells(play)
    kicked = _is_lesson(play, spells["release"])
    moves = ((spells["end"] - spells["begin"]).round(6) // STEP_S).astype(int)
    spell, step = laid_end_to_end(moves + kicked)

    decisions = table(Decision, len(spell))
    times = decisions["time"] = spells["begin"][spell] + step * STEP_S
    players = decisions["player"] = spells["player"][spell]
    offsets = play.steps(times, players)
    is_kick, rows = step == moves[spell], spells["release"][kicked]
    kicks, here = play.events[rows], play.between_frames(play.places, times, players)
    offsets[is_kick] = aims_of(play, rows) - here[is_kick]
    decisions["does"][is_kick] = np.where(kicks["kind"] == Kind.SHOT, Does.SHOT, Does.PASS)
    decisions["lofted"][is_kick] = is_lofted(kicks)
    offsets[play.metres(play.between_frames(play.ball, times) - here) > _FARTHEST_BALL] = np.nan
    decisions["x"], decisions["y"] = offsets.real, offsets.imag
    attack = np.cumsum(~_goes_on(play, spells))[spell]
    decisions["follows"][1:] = np.diff(attack) == 0
    return decisions


def ticks_of(play: Play) -> Numbers:
    """The times at which everyone off the ball decides."""
    steps = np.arange(math.ceil(play.start / STEP_S), math.floor(play.stop / STEP_S))
    return steps[play.unbroken(steps * STEP_S, (steps + 1) * STEP_S)] * STEP_S


def off_the_ball(play: Play, player: int, ticks: Numbers) -> Table:
    """His Decision at each tick. It is NaN while the ball is his, or on its way to him."""
    frames, decisions = play.frame_at(ticks), table(Decision, len(ticks))
    decisions["time"], decisions["player"] = ticks, player
    offsets = play.steps(ticks, decisions["player"])
    offsets[play.carrier[frames] == player] = np.nan
    decisions["x"], decisions["y"] = offsets.real, offsets.imag
    same_side_has_it = np.diff(play.match["possession"][frames]) == 0
    decisions["follows"][1:] = np.isclose(np.diff(ticks), STEP_S) & same_side_has_it
    return decisions


def _spells(play: Play) -> Table:
    spells = _holds(play)
    times, players = play.events["time"], play.events["player"]
    in_view = (play.start <= times) & (times <= play.time_of(np.array(len(play.match))))
    rows = np.flatnonzero(np.isin(play.events["kind"], _RELEASES) & in_view & (players != NOBODY))
    # A kick ends the hold that ends with it, if that is its player's. Any other is first-time.
    held = np.searchsorted(spells["end"], times[rows] - _RELEASE_SLACK_S)
    ends_it = held < len(spells)
    for_them, kicks = spells[held[ends_it]], play.events[rows[ends_it]]
    ends_it[ends_it] = (
        (for_them["player"] == kicks["player"])
        & (for_them["begin"] <= kicks["time"] + 1 / FRAME_RATE)
        & (for_them["end"] <= kicks["time"] + _RELEASE_SLACK_S)
    )
    spells["release"][held[ends_it]] = rows[ends_it]
    spells["end"][held[ends_it]] = times[rows[ends_it]]
    spells["begin"] = np.minimum(spells["begin"], spells["end"])

    at_once = table(_Spell, int((~ends_it).sum()))
    rows = at_once["release"] = rows[~ends_it]
    at_once["begin"], at_once["end"], at_once["player"] = times[rows], times[rows], players[rows]
    spells = np.concatenate([spells, at_once])
    spells = spells[np.isin(play.teams[spells["player"]], (HOME, AWAY))]
    return spells[np.argsort(spells["begin"], kind="stable")]


def _holds(play: Play) -> Table:
    """The Spells in which somebody has the ball at his feet in open play."""
    holder = play.match["holder"]
    at_feet = play.is_open & (play.match["grip"] == 0) & (holder == play.carrier)
    holder = np.concatenate([[NOBODY], np.where(at_feet, holder, NOBODY), [NOBODY]])
    changes = np.flatnonzero(np.diff(holder))
    begins, ends, players = changes[:-1], changes[1:] - 1, holder[changes[:-1] + 1]
    spells = table(_Spell, len(begins))
    spells["begin"], spells["end"] = play.time_of(begins), play.time_of(ends)
    spells["player"], spells["release"] = players, NOBODY
    return spells[players != NOBODY]


def _is_lesson(play: Play, releases: Numbers) -> Numbers:
    """Whether each is a pass or a shot of open play, and not from a goalkeeper's hands."""
    chosen = releases != NOBODY
    kicks = play.events[releases[chosen]]
    just_before = play.frame_at(kicks["time"] - 2 / FRAME_RATE)
    restart = (kicks["value"] >= Delivery.KICK_OFF) & (kicks["value"] <= Delivery.PENALTY)
    at_feet = play.is_open[just_before] & (play.match["grip"][just_before] == 0)
    chosen[chosen] = (kicks["kind"] != Kind.CLEARANCE) & ~restart & at_feet
    return chosen


def _goes_on(play: Play, spells: Table) -> Numbers:
    """Whether each spell continues the attack of the one before it."""
    before, after = spells[:-1], spells[1:]
    given_up = np.flatnonzero(np.isin(play.events["kind"], (Kind.SHOT, Kind.CLEARANCE)))
    goes_on = np.zeros(len(spells), bool)
    goes_on[1:] = (
        (play.teams[before["player"]] == play.teams[after["player"]])
        & (after["begin"] - before["end"] <= _LONGEST_PASS_S)
        & play.unbroken(before["end"], after["begin"])
        & ~np.isin(before["release"], given_up)
    )
    return goes_on
