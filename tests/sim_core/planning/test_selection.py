from collections import Counter
from itertools import pairwise, permutations

import numpy as np
import pytest

from sim_core.planning.graph import DELTA
from sim_core.planning.limits import MAX_STEPS
from sim_core.planning.plan import Play
from sim_core.planning.scratch import Scratch
from sim_core.planning.selection import MAX_LOOKS, TOO_MANY, total_score
from sim_core.records import blank, table
from tests.sim_core.planning import naive
from tests.sim_core.planning.compiled import choose_plays
from tests.sim_core.planning.drawings import graph, seeded, step

FIGURE_4_4 = (
    {"0": 0.4, "1": 0.6, "2": 0.7, "3": 0.8, "4": 0.5, "5": 0.7},
    [
        step(*edge, risk)
        for edge, risk in {"01": 0.5, "02": 0.3, "13": 0.4, "14": 0.3, "25": 0.9}.items()
    ],
)


def drawn(book, count):
    """The maps of each play drawn from the first map, with the play."""
    plays = table(Play, count)
    choose_plays(book, 0, seeded(1), blank(Scratch), plays)
    destinations = book.transitions["destination"]
    return [((0, *destinations[p["steps"][: p["step_count"]]].tolist()), p) for p in plays]


def routes(book, count=200):
    return {maps for maps, _ in drawn(book, count)}


def complete_graph(size, random, shots, **planner):
    rewards = {str(index): random.uniform(0.1, 0.9) for index in range(size)}
    transitions = [
        step(*pair, random.uniform(0, 0.9), **({"shot": 1} if random.random() < shots else {}))
        for pair in permutations(rewards, 2)
    ]
    return rewards, transitions, graph(rewards, transitions, **planner)


def expected(rewards, transitions, experience):
    plays = list(naive.plays(rewards, transitions, "0"))
    total = sum(score for _, score, _ in plays)
    return {
        tuple(map(int, maps)): (1 - experience) * short_term + experience * score / total
        for maps, score, short_term in plays
    }


@pytest.mark.parametrize(
    ("experience", "probabilities"),
    [
        (0, (0.2196, 0.1601, 0.6203)),
        (1, (0.5083, 0.3706, 0.1211)),
        (0.25, (0.2918, 0.2128, 0.4955)),
    ],
)
def test_otrantos_example_is_drawn_as_often_as_he_says(experience, probabilities):
    plays = drawn(graph(*FIGURE_4_4, experience=experience), 10_000)
    counts, one_of = Counter(maps for maps, _ in plays), dict(plays)
    ends = {(0, 1, 3): 0.144, (0, 1, 4): 0.105, (0, 2, 5): 0.0343}
    for (maps, score), probability in zip(ends.items(), probabilities, strict=True):
        assert one_of[maps].score == pytest.approx(score)
        assert one_of[maps].probability == pytest.approx(probability, abs=5e-5)
        assert counts[maps] / len(plays) == pytest.approx(probability, abs=0.015)


def test_probabilities_agree_with_brute_force_in_graphs_with_cycles():
    for seed in range(5):
        *drawing, book = complete_graph(5, np.random.default_rng(seed), 0.3, experience=0.6)
        truth = expected(*drawing, 0.6)
        for maps, play in drawn(book, 100):
            assert play.probability == pytest.approx(truth[maps])


def test_a_shot_ends_a_play():
    assert routes(graph(dict.fromkeys("012", 0.5), [step(*"01", shot=1), step(*"12")])) == {(0, 1)}


def test_no_map_comes_twice():
    book = graph(dict.fromkeys("012", 0.5), [step(*"01"), step(*"12"), step(*"20"), step(*"21")])
    assert routes(book) == {(0, 1, 2)}


def test_a_long_chain_is_cut_at_the_limit():
    names = [str(index) for index in range(MAX_STEPS + 5)]
    book = graph(dict.fromkeys(names, 0.5), [step(*pair) for pair in pairwise(names)])
    assert routes(book) == {tuple(range(MAX_STEPS + 1))}


def test_a_map_with_no_transition_gives_no_steps():
    assert routes(graph({"0": 0.5, "1": 0.5}, [step(*"10")])) == {(0,)}


def test_a_hopeless_play_keeps_a_floor():
    book = graph({"0": 0.5, "1": 0.0, "2": 0.0}, [step(*"01", 1.0), step(*"02", 1.0)])
    for _, play in drawn(book, 10):
        assert (play.score, play.probability) == pytest.approx((DELTA**2, 0.5))


def test_openings_are_the_maps_that_nothing_leads_to_or_else_all_that_lead_on():
    def openings(*edges):
        book = graph(dict.fromkeys("0123", 0.5), [step(*edge) for edge in edges])
        return book.openings[: book.opening_count].tolist()

    assert openings("12", "31", "02") == [0, 3]
    assert openings("01", "10", "12") == [0, 1]
    assert openings() == []


def test_a_complete_graph_of_sixty_maps_is_planned_with_bounded_work():
    *_, book = complete_graph(60, np.random.default_rng(0), 0.1, experience=0.5)
    scratch = blank(Scratch)
    assert total_score(book, 0, scratch) == TOO_MANY
    assert scratch.looks < MAX_LOOKS + 61 * MAX_STEPS
    for maps, play in drawn(book, 50):
        assert 2 <= len(maps) == len(set(maps)) <= MAX_STEPS + 1
        assert 0 < play.probability < 1


def test_the_long_term_choice_in_a_dense_graph_is_near_the_exact_one():
    *drawing, book = complete_graph(9, np.random.default_rng(4), 0.1, experience=1)
    assert total_score(book, 0, blank(Scratch)) == TOO_MANY
    truth, plays = expected(*drawing, 1), drawn(book, 3000)
    for feature in (len, lambda maps: maps[1]):
        error = Counter()
        for maps, probability in truth.items():
            error[feature(maps)] += probability
        for maps, _ in plays:
            error[feature(maps)] -= 1 / len(plays)
        assert sum(map(abs, error.values())) / 2 < 0.08
