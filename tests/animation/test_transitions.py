"""The state machine, and the inertia that hides its switches."""

from dataclasses import replace

import numpy as np
import pytest

from animation.animator import GRAPHS, Animator
from animation.basketball import transitions as basketball
from animation.drills.scene import steady
from animation.graph import ANY, TRANSITION_S, Transition
from animation.inertia import GLANCE_S, carry_on, note_gap
from animation.machine import weigh_states
from animation.motion import LEAD_FRAMES, STATE, STATES
from animation.pose import CHANNEL_COUNT
from animation.poser import Poser
from animation.script import Switch
from animation.soccer import transitions as soccer
from sim_core.recording.frames import FRAME_RATE, Hand, Move, Stance
from sim_core.recording.moment import moment_at
from sim_core.records import filled
from tests.animation.measures import Take
from tools.bench.motion.pops import marks_of, pops_in

PLAIN = replace(GRAPHS["basketball"], moves={}, extras={}, flourishes=())
GRAPH = replace(
    PLAIN, transitions=[Transition([Stance.FREE], [Stance.MARK], 0.8), Transition(ANY, ANY, 0.3)]
)


def test_a_switch_keeps_value_and_velocity_and_then_leaves_no_trace():
    old, new = (lambda t: 1.0 + 2.0 * t), (lambda t: -3.0 * t)
    switch = filled(Switch, time=0.0, seconds=0.4)
    for later in (-1.0, 1.0):
        for clip, sign in ((old, 1.0), (new, -1.0)):
            note_gap(switch, np.full(CHANNEL_COUNT, clip(later * GLANCE_S)), sign, later)

    def shown(time):
        channels = np.full(CHANNEL_COUNT, new(time))
        carry_on(switch, time, channels)
        return channels[0]

    assert shown(0.0) == pytest.approx(old(0.0))
    assert (shown(1e-5) - shown(0.0)) / 1e-5 == pytest.approx(2.0, abs=0.01)
    assert shown(0.399) == pytest.approx(new(0.399), abs=1e-6)
    assert shown(0.5) == new(0.5)


def test_the_first_arrow_that_joins_two_states_gives_the_time():
    assert GRAPH.seconds_between(Stance.FREE, Stance.MARK) == 0.8
    assert GRAPH.seconds_between(Stance.MARK, Stance.FREE) == 0.3
    assert replace(PLAIN, transitions=()).seconds_between(0, 1) == TRANSITION_S


@pytest.mark.parametrize(("sport", "arrows"), [("basketball", basketball), ("soccer", soccer)])
def test_he_drops_into_a_stance_quicker_than_he_rises(sport, arrows):
    seconds = replace(GRAPHS[sport], transitions=arrows.TRANSITIONS).seconds_between
    assert seconds(Stance.FREE, Stance.MARK) < seconds(Stance.MARK, Stance.FREE)


def test_a_transition_takes_its_own_time():
    def pose(scene):
        recording = scene.recording()
        return Take(recording, 1.0, 3.0, Animator(recording, GRAPH))

    changing = pose(steady(0, 0).stance(Stance.MARK, 2.0))
    settled = pose(steady(0, 0, Stance.MARK))
    apart = np.abs(changing.joint("hand.R") - settled.joint("hand.R")).max(axis=(1, 2))
    end = np.searchsorted(changing.times, 2.0 - LEAD_FRAMES / FRAME_RATE + 0.8)
    assert apart[end - 40] > 0.1
    assert apart[end:].max() < 1e-4


def test_weights_stay_shares_when_a_quick_transition_overtakes_a_slow_one():
    states = Poser(GRAPH).blender.states
    track = np.zeros((40, STATES + len(states)))
    track[5:, STATE], track[8:, STATE] = Stance.MARK, Stance.READY
    weigh_states(states, track)
    assert track[:, STATES:].min() == 0.0
    assert track[:, STATES:].sum(axis=1) == pytest.approx(1.0)
    assert track[-1, STATES + Stance.READY] == 1.0


def test_a_standing_man_who_gives_up_a_move_does_not_pop():
    scene = steady(0, 0).announce(Move.BLOCK, Hand.RIGHT, 1.5, 2.0, (0.2, 0.3, 2.4), stop=1.75)
    take = Take(scene.recording(copies=6), 1.7599, 1.7799)
    after = take.animator.pose(moment_at(take.recording, 1.7601))
    assert np.abs(marks_of(after) - marks_of(take.matrices[0])).max() < 0.005


def test_a_runner_whose_state_flickers_does_not_pop():
    scene = steady(0.0, 3.5)
    for start, stance in ((2.0, Stance.READY), (2.04, Stance.FREE), (2.12, Stance.MARK)):
        scene.stance(stance, start)
    assert not list(pops_in(Take(scene.recording(), 1.6, 2.8)))
