"""The state machine, and the part of the graph that a phase leaves in use."""

import pytest

from sim_core.planning.phases import Gauge, Scoreboard, next_phase
from sim_core.records import blank
from strategies.compile import compile_playbook
from strategies.explain import explain_plays
from strategies.schema import Strategy

LINKS = ["A B", "B C", "B D", "C three", "C two", "D two", "X Y", "Y three"]


def strategy(phases):
    pairs = [link.split() for link in LINKS]
    maps = {name: {"reward": 0.5, "ball": 1, "roles": {}} for pair in pairs for name in pair}
    steps = [{"from": a, "to": b, "risk": 0, "shot": 1 if len(b) > 1 else None} for a, b in pairs]
    keys = {"maps": maps, "transitions": steps, "phases": phases}
    return Strategy.model_validate({"format": 1, "sport": "basketball", "name": "Test"} | keys)


def course(phases, margins):
    """The phase after each margin in turn."""
    book, board, phase, names = compile_playbook(strategy(phases)), blank(Scoreboard), 0, []
    for margin in margins:
        board.gauges[Gauge.MARGIN] = margin
        phase = next_phase(book.phases, phase, board)
        names.append(["-", *phases][phase])
    return "".join(names)


def when(margin, **more):
    return {"when": {"margin": margin}, **more}


def test_the_first_phase_that_holds_wins():
    assert course({"a": when("> 9"), "b": when("> 0")}, [0, 5, 10, 5, 0]) == "-bab-"


def test_until_latches_a_phase():
    phases = {"a": when("> 19"), "b": when("> 9", until={"margin": "< 3"})}
    assert course(phases, [5, 10, 5, 20, 2, 5]) == "-bbb--"


def test_from_restricts_the_way_in():
    phases = {"a": when("< -9"), "b": when("-3 to 3", **{"from": "a"})}
    assert course(phases, [0, -10, 0, 1, 5, 0]) == "-abb--"


def test_a_phase_gives_way_to_its_sequel_even_if_it_is_latched_or_still_holds():
    phases = {"a": when("> 0", until={"margin": "< 0"}), "b": when("> 5", **{"from": "a"})}
    assert course(phases, [6, 6, 6, 6, 3]) == "abbba"


@pytest.mark.parametrize(
    ("keys", "plays"),
    [
        ({}, "A B C three, A B C two, A B D two, X Y three"),
        ({"plays": "three"}, "A B C three, X Y three"),
        ({"plays": "X"}, "X Y three"),
        ({"plays": "B to C"}, "A B C three, A B C two"),
        ({"plays": ["A", "three"]}, "A B C three, X Y three"),
        ({"plays": ["A to B", "B to D", "D to two"]}, "A B D two"),
        ({"without": "two"}, "A B C three, X Y three"),
        ({"without": ["A"]}, "X Y three"),
        ({"plays": "A", "without": "C to two"}, "A B C three, A B D two"),
        ({"plays": []}, ""),
    ],
)
def test_a_phase_keeps_whole_plays(keys, plays):
    choices = explain_plays(strategy({"p": when(0, **keys)}), phase="p")
    assert ", ".join(" ".join(play.maps) for choice in choices for play in choice.plays) == plays
    for choice in choices:
        assert sum(play.probability for play in choice.plays) == pytest.approx(1)
