"""RoboCup 2D game logs (.rcg), as rcssserver writes them: text versions 4 to 6, and JSON."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from sim_core.errors import InputError
from sim_core.recording.header import Lines
from sim_core.statistics.seen import SHOOT_OUT
from tools.importing.inputs import Input
from tools.importing.readers.robocup.actions import Actions
from tools.importing.readers.robocup.log import Log, peopled
from tools.importing.readers.robocup.modes import SHOOT_OUT_MODES, Spell, live_in, spells_of
from tools.importing.readers.robocup.parameters import figure
from tools.importing.readers.robocup.rcg_records import CYCLE_S, JSON_RECORD, Records
from tools.importing.readers.salvage import Salvage
from tools.importing.tracking import Tracking, Wholes

_TEXT = re.compile(rb"(?:\xef\xbb\xbf)?ULG([4-9])")
_JSON = re.compile(rb'(?:\xef\xbb\xbf)?\s*(?:ULG6\s*)?\[\s*\{.*?"server_param"', re.DOTALL)
# Versions 2 and 3 name themselves. Version 1 opens with a display record: a short that says
# "show", the play mode, a byte of padding, and a team's name.
_BINARY = re.compile(rb"ULG[\x02\x03]|\x00\x01[\x00-\x31].[\w-][\x00\w-]{15}", re.DOTALL)
_EXTRA_TIME = 3  # the period with which it begins
_DAY_S = 86_400.0


def recognises(file: Input) -> bool:
    return any(shape.match(file.head) for shape in (_TEXT, _JSON, _BINARY))


def read(files: list[Input]) -> Tracking:
    file, *others = files
    if others:
        raise InputError(f"{others[0]}: a RoboCup 2D log is a whole game. Give one at a time.")
    if _BINARY.match(file.head):
        raise InputError(
            f"{file} is a binary RoboCup 2D log (version 1, 2 or 3), and only text and JSON logs "
            "are read. Convert it with librcsc's `rcgverconv --version 5`."
        )
    salvage, records = Salvage(file), Records()
    if _JSON.match(file.head):
        salvage.values(JSON_RECORD, records.take_json)
    else:
        salvage.lines(records.take_line)
    states = peopled(records.states)
    if len(states) > 1:
        tracking = _tracking(Log(states, CYCLE_S), records.parameters)
        if tracking.cast:
            tracking.warnings += salvage.warnings()
            return tracking
    raise salvage.nothing_found("cycles with a player")


def _tracking(log: Log, parameters: Mapping[str, Any]) -> Tracking:
    actions = Actions(log)
    spells = actions.with_catches(spells_of(log))
    cast, places, facing = log.people(actions.keepers)
    half = figure(parameters, "half_time", 300.0, -_DAY_S, _DAY_S)
    half = half if half > 0 else max(float(log.clock.max()), CYCLE_S)  # else it has no limit
    return Tracking(
        time=log.time,
        period=_periods(log, spells, parameters, half),
        ball=log.ball,
        places=places,
        cast=cast,
        origin="RoboCup 2D",
        sport="soccer",
        rules="ifab",
        lines=Lines(
            length=figure(parameters, "pitch_length", 105.0, 20.0, 200.0),
            width=figure(parameters, "pitch_width", 68.0, 20.0, 150.0),
            goal_width=figure(parameters, "goal_width", 14.02, 1.0, 30.0),
        ),
        home=log.home,
        away=log.away,
        period_length=half,
        live=live_in(log, spells),
        home_attacks=_home_attacks(log, spells),
        facing=facing,
        game_clock=log.clock,
        opening_score=log.opening_score,
        reports=actions.reports(spells),
        exact_reports=True,
    )


def _periods(log: Log, spells: list[Spell], parameters: Mapping[str, Any], half: float) -> Wholes:
    """A half begins with the first line-up for a kick-off once the last one's time is up."""
    halves = int(figure(parameters, "nr_normal_halfs", 2, 0, 2))
    extra = figure(parameters, "extra_half_time", 100.0, CYCLE_S, _DAY_S)
    starts = {2: half} if halves == 2 else {}
    if figure(parameters, "nr_extra_halfs", 2, 0, 99) > 0:
        starts |= {_EXTRA_TIME: halves * half, _EXTRA_TIME + 1: halves * half + extra}
    lining_up = np.zeros(len(log.states), bool)
    for spell in spells:
        lining_up[spell.start : spell.stop] = spell.mode in ("before_kick_off", "kick_off")
    lining_up[0] = True  # a log may begin at any time
    periods = np.ones(len(log.states), np.int64)
    for period, start in starts.items():
        begun = lining_up & (log.clock > start - CYCLE_S / 2)
        if begun.any():
            periods[begun.argmax() :] = period
    kicks = [spell.start for spell in spells if spell.mode in SHOOT_OUT_MODES]
    if kicks:
        periods[kicks[0] :] = SHOOT_OUT
    return periods


def _home_attacks(log: Log, spells: list[Spell]) -> Wholes:
    """The sides keep their ends, except that both take their penalties at one goal."""
    attacks = log.home_attacks
    for spell in spells:
        spot = log.ball[spell.stop - 1, 0]
        if spell.mode == "penalty_setup" and spell.team is not None and abs(spot) > 0:
            attacks[spell.start :] = int(np.sign(spot)) * (-1 if spell.team else 1)
    return attacks
