"""Histograms, distances, intervals and counts, on cases small enough to work by hand."""

import numpy as np
import pytest
from scipy import stats

from sim_core.behaviour.advice import Source
from sim_core.behaviour.lessons import Does, Lesson
from sim_core.behaviour.situations import Level
from sim_core.recording.events import Delivery, Event, Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header, Person, Side
from sim_core.recording.recording import Recording
from sim_core.records import table
from tools.estimates import jackknifed, jackknifed_ratio
from tools.learning.likeness import choices
from tools.learning.likeness.outcomes import outcomes_of, tally_of
from tools.learning.likeness.profiles import likeness_of, profile_of


def lessons_from(*rows):
    """Each is (x, y, does, to x, to y), in a chain of its own."""
    lessons = table(Lesson, len(rows))
    me, action = lessons["saw"]["mates"][:, 3], lessons["action"]
    me["x"], me["y"], action["does"], action["x"], action["y"] = np.transpose(rows)
    lessons["saw"]["me"], me["present"], lessons["chain"] = 3, True, range(len(rows))
    return lessons


def test_passes_and_moves_fall_in_their_bins():
    lessons = lessons_from(
        (0, 0, Does.PASS, 9.9, -1),
        (0, 0, Does.PASS, 0, 10),
        (0, 0, Does.PASS, 50, -50),
        (40, 0, Does.SHOT, 12, 0),
        (-50, 30, Does.MOVE, 2, 0),  # the left back's corner
        (53, -35, Does.MOVE, -1, 0),  # just off the pitch, at the opposite one
        (0, 0, Does.MOVE, 0.1, 0),  # standing
    )
    lengths, directions, moves = profile_of(lessons["saw"], lessons["action"])
    assert lengths.tolist() == [1, 1, 0, 0, 1]
    assert directions.tolist() == [1, 0, 1, 0, 0, 0, 0, 1]
    assert np.argwhere(moves).tolist() == [[0, 0], [11, 4]]


def test_khaustovs_table_gives_his_cosine_which_flatters_chance():
    real, learned = [28.4, 49.36, 16.89, 3.71, 1.37], [17.44, 47.29, 20.74, 7.36, 7.17]
    cosine, variation = likeness_of(np.array(real), np.array(learned))
    assert (cosine, variation) == pytest.approx((0.9745, 0.132), abs=1e-3)
    directions = np.array([10, 14, 16, 12, 9, 12, 15, 12])
    assert likeness_of(directions, np.ones(8)).cosine == pytest.approx(0.984, abs=1e-3)


def test_an_empty_histogram_is_like_nothing():
    assert np.isnan(likeness_of(np.zeros(5), np.ones(5))).all()


def test_the_interval_of_a_mean_is_students():
    values = np.array([3.0, 1, 4, 1, 5, 9])
    expected = values.mean(), stats.t.ppf(0.975, 5) * stats.sem(values)
    assert jackknifed(np.mean, values) == pytest.approx(expected)
    assert jackknifed_ratio(values, np.ones(6)) == pytest.approx(expected)
    assert np.isnan(jackknifed_ratio(values[:2], np.array([2, 0])).margin)


@pytest.mark.parametrize(
    ("odds", "bits"),
    [([1] * 9, 0), ([1] + [0] * 7 + [50], 3), ([1, 1] + [0] * 7, 2), ([1, 15] + [0] * 7, -1)],
)
def test_bits_are_over_a_uniform_guess_and_ignore_standing(odds, bits):
    lessons = lessons_from(
        (0, 0, Does.MOVE, 2, 0), (0, 0, Does.MOVE, 0, 0), (0, 0, Does.PASS, 0, 9)
    )
    assert choices.bits_gained(lessons, np.tile(odds, (3, 1))).value == pytest.approx(bits)


def test_chance_passes_only_as_far_as_a_mate_in_sight_and_any_way():
    lessons = lessons_from(*[(0, 0, Does.PASS, 5, 0)] * 80)
    mate = lessons["saw"]["mates"][:, 7]
    mate["present"], mate["x"] = True, 25
    lengths, directions, _ = choices.random_profile(lessons, seed=1)
    assert lengths.tolist() == [0, 0, 800, 0, 0]
    assert likeness_of(directions, np.ones(8)).variation < 0.06


def test_shares_found_are_of_all_decisions():
    found = choices.found_of(10, {(Source.SEQUENCE, Level.R0): 2, (Source.STATIC, Level.R0): 5})
    assert (found.from_graph, found.by_level["R0"], found.by_level["R1"]) == (0.7, 0.7, 0)
    assert (found.by_source["sequence"], found.by_source["static"]) == (0.2, 0.5)


def test_only_a_pass_of_open_play_that_an_opponent_plays_next_is_intercepted():
    side = Side(name="A", short_name="A", shirt="#000000", trim="#ffffff")
    cast = (Person(team=HOME, number=1, name="B", height=1.8),)
    header = Header(
        sport="soccer", rules="ifab", seed=0, periods=2, home=side, away=side, cast=cast
    )
    story = [
        (0, Kind.PASS, HOME, 0),
        (10, Kind.CATCH, HOME, 0),
        (20, Kind.PASS, HOME, 0),  # this one
        (30, Kind.PASS, AWAY, 0),
        (40, Kind.RESTART, HOME, 0),
        (100, Kind.PASS, HOME, Delivery.THROW_IN),
        (110, Kind.SHOT, AWAY, 0),
        (120, Kind.SCORE, AWAY, 1),
    ]
    recording, events = Recording(header), table(Event, len(story))
    events["time"], events["kind"], events["team"], events["value"] = np.transpose(story)
    recording.event_log.add(events)
    assert tally_of(recording, HOME, 0, 200) == (0, 1, 40, 60)
    assert tally_of(recording, None, 0, 200) == (0.5, 0.5, 30, 60)
    assert tally_of(recording, HOME, 25, 200).intercepted == 0
    goals, intercepted, possession = outcomes_of([tally_of(recording, AWAY, 0, 200)])
    assert (goals.value, intercepted.value, possession.value) == pytest.approx((60, 0, 1 / 3))
