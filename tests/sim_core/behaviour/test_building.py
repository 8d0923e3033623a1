import numpy as np
import pytest

from sim_core.behaviour import graph
from sim_core.behaviour.building import indexed, learned, lessons_in, nothing_learned
from sim_core.behaviour.situations import MASKS, Level
from tests.sim_core.behaviour.scenes import at_random, chain, lesson, shown


def test_an_action_shown_again_is_counted_on_its_arc():
    run = chain(lesson((0, 0)), lesson((20, 0), reward=1))
    behaviour = learned(shown(run, run, run))
    columns = [graph.START, graph.END, graph.COUNT, graph.SCORED]
    assert behaviour.arcs[:, columns].tolist() == [[0, 1, 3, 0], [1, graph.NOWHERE, 3, 3]]
    assert lessons_in(behaviour) == (6, 0)


def test_adding_lessons_equals_learning_them_all_at_once():
    first, second = at_random(200, 1), at_random(300, 1)
    second["chain"] += len(first)
    at_once = learned(np.concatenate([first, second], dtype=first.dtype))
    added = learned(first, learned(first[:0], learned(second, nothing_learned())))
    for ours, theirs in zip(at_once, added, strict=True):
        np.testing.assert_array_equal(ours, theirs)


def test_the_index_agrees_with_a_search_of_every_arc():
    behaviour = learned(at_random(300, 2))
    codes = behaviour.nodes[behaviour.arcs[:, graph.START]]
    for level in Level:
        for code in codes[codes % 2 == (level < Level.OFF0)][::20]:
            first, stop = graph.stretch(behaviour, graph.key_of(level, code))
            alike = np.flatnonzero((codes ^ code) & MASKS[level] == 0)
            assert sorted(behaviour.entries[first:stop]) == alike.tolist()


@pytest.mark.parametrize("column", range(graph.COLUMNS))
def test_a_number_out_of_range_is_refused(column):
    behaviour = learned(at_random(20, 3))
    behaviour.arcs[7, column] = -(2**31)
    with pytest.raises(ValueError, match="action 7 has an impossible"):
        indexed(behaviour.nodes, behaviour.arcs)


def test_situations_out_of_order_are_refused():
    behaviour = learned(at_random(20, 3))
    with pytest.raises(ValueError, match="out of order"):
        indexed(behaviour.nodes[::-1], behaviour.arcs)
