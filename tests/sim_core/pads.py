"""A person at the Pad, for the tests of both sports."""

import numpy as np

from sim_core.pad import WHOEVER_HAS_IT, Button
from sim_core.physics.constants import TICK_RATE
from sim_core.recording.events import Kind
from sim_core.recording.frames import HOME
from tests.sim_core.basketball.games import of_kind


def take_hold(match, person=WHOEVER_HAS_IT, team=HOME):
    pad = match.state.pad
    pad.held, pad.team, pad.person = True, team, person
    return match


def push(match, x, y, sprint=False):
    pad = match.state.pad
    pad.x, pad.y, pad.sprint = x, y, sprint


def press(match, button):
    """Returns when."""
    match.state.pad.button, match.state.pad.pressed_at = button, match.state.time
    return float(match.state.time)


def wait(match, seconds):
    match.play_to_tick(match.state.tick + round(seconds * TICK_RATE))


def next_of(match, *kinds, within=3.0):
    """Play on to the next such event, and return it; or None."""
    seen, deadline = len(of_kind(match.recording, *kinds)), match.state.time + within
    while match.state.time < deadline:
        wait(match, 0.2)
        if len(found := of_kind(match.recording, *kinds)) > seen:
            return found[seen]
    return None


def steered(match):
    return list(of_kind(match.recording, Kind.TAKE_OVER)["player"])


def mash(match, seed):
    """Sticks, buttons and changes of man at random, to the end of the match."""
    luck, pad = np.random.default_rng(seed), match.state.pad
    while not match.recording.finished:
        if luck.random() < 0.03 or match.state.tick == 0:
            person = luck.choice([WHOEVER_HAS_IT, luck.integers(40)])
            take_hold(match, person, luck.integers(2))
            pad.held = luck.random() < 0.9
        push(match, *luck.normal(0, 0.8, 2), luck.random() < 0.4)
        if luck.random() < 0.4:
            press(match, luck.integers(len(Button)))
        wait(match, luck.uniform(0.1, 1.6))
    return match.recording
