"""The referee's play modes, of both leagues, as the live flag and as events."""

from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from tools.importing.readers.robocup.log import LEFT, RIGHT, Log
from tools.importing.tracking import Flags, Report

_SIDES = {"l": LEFT, "left": LEFT, "r": RIGHT, "right": RIGHT}
_3D_WORDS = {
    "beforekickoff": "before_kick_off", "kickoff": "kick_off", "playon": "play_on",
    "kickin": "kick_in", "gameover": "time_over",
}  # fmt: skip
HELD = "held"  # no server's word: in 2D a goalkeeper's catch is written as a free kick
_LIVE = {"play_on", "pass", "penalty_taken", HELD}
# The side in a mode's name is the one that takes a restart, scores, or offends.
_RESTARTS = {
    "kick_off": "kick_off", "kick_in": "throw_in", "corner_kick": "corner",
    "goal_kick": "goal_kick", "free_kick": "free_kick", "direct_free_kick": "free_kick",
    "indirect_free_kick": "indirect_free_kick", "penalty_kick": "penalty",
    "penalty_setup": "penalty",
}  # fmt: skip
_OFFENCES = {
    "offside": "offside", "back_pass": "back_pass", "foul_charge": "foul", "foul_push": "foul",
    "foul_multiple_attack": "foul", "foul_ballout": "foul", "free_kick_fault": "foul",
    "catch_fault": "foul", "illegal_defense": "foul",
}  # fmt: skip
_SHOOT_OUT_KICKS = {"penalty_score": "scored", "penalty_miss": "missed"}
SHOOT_OUT_MODES = {"penalty_setup", "penalty_ready", "penalty_taken", *_SHOOT_OUT_KICKS}
_ROLLING = (0.2, 35.0)  # m/s: slower, the ball is at rest; faster, the referee is placing it


class Spell(NamedTuple):
    """The frames of one play mode."""

    start: int
    stop: int
    mode: str  # in the 2D league's words, without its side
    team: int | None


def spells_of(log: Log) -> list[Spell]:
    spells, start = [], 0
    for written, states in groupby(state.mode for state in log.states):
        stop = start + sum(1 for _ in states)
        mode, _, side = written.lower().rpartition("_")
        team = log.team_on(_SIDES[side], start) if side in _SIDES else None
        mode = written.lower() if team is None else mode
        spells.append(Spell(start, stop, _3D_WORDS.get(mode, mode), team))
        start = stop
    return spells


def live_in(log: Log, spells: list[Spell]) -> Flags:
    live = np.zeros(len(log.states), bool)
    speed = np.hypot(*np.diff(log.ball[:, :2], axis=0).T) / np.diff(log.time)
    rolling = (speed > _ROLLING[0]) & (speed < _ROLLING[1])  # from each frame to the next
    for spell in spells:
        live[spell.start : spell.stop] = spell.mode in _LIVE
    for spell, following in pairwise(spells):
        if spell.mode in _RESTARTS and following.mode in _LIVE:
            # Play is on from the kick, though a goal kick's mode lasts until it leaves the box.
            kick = spell.stop
            while kick > spell.start + 1 and rolling[kick - 1]:
                kick -= 1
            live[kick : spell.stop] = True
    return live


def report_of(log: Log, spell: Spell) -> Report | None:
    """What the start of a spell tells, as far as the mode alone says."""
    time, mode, team = float(log.time[spell.start]), spell.mode, spell.team
    if team is None:
        return None
    if mode in _RESTARTS:
        return Report(time, "restart", _RESTARTS[mode], team)
    if spell.start == 0:  # it happened before the log began, and a goal is in the opening score
        return None
    if mode in _OFFENCES:
        return Report(time, _OFFENCES[mode], team=team)
    if mode in _SHOOT_OUT_KICKS:
        return Report(time, "shoot_out_kick", team=team, outcome=_SHOOT_OUT_KICKS[mode])
    return Report(time, "score", team=team) if mode == "goal" else None
