"""Mistakes in options, screens, set pieces, phases and communication."""

import pytest

from sim_core.errors import InputError
from strategies.explain import explain_plays
from strategies.load import strategy_warnings
from tests.strategies.mistakes import problem
from tests.strategies.samples import SMALL, SOCCER, changed, written

RISK, TOP = "risk: 0.2", "reward: 0.4"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (RISK, RISK + "\n    when: {defender of: 1}", "Write {defender of: 1, does: goes under}"),
        (RISK, RISK + "\n    when: {open: 2, does: helps}", "or {open: 3}"),
        (RISK, RISK + "\n    when: {defender of: 1, does: swiches}", "Did you mean 'switches'?"),
        (RISK, RISK + "\n    when: {opne: 1}", "Did you mean 'open'?"),
        ("speed: 3}", "speed: 3, screen: 2}", "has no `hold`"),
        ("speed: 3}", "speed: 3, hold: 1, screen: 1}", "screens for himself"),
        (TOP, TOP + "\n    restart: brake", "Did you mean 'break'?"),
    ],
)
def test_a_mistake_in_a_play_is_explained(tmp_path, old, new, words):
    assert words in problem(changed(tmp_path, old, new))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("phases: {A: {plays: Top}}", "has no `when`"),
        ("phases: {A: {when: {clock: soon}}}", "a comparison in quotes"),
        ("phases: {A: {when: {shot clok: 5}}}", "Did you mean 'shot clock'?"),
        ("phases: {A: {when: {booked: 5}}}", "a key for soccer"),
        ("phases: {A: {when: {on court: [Ana]}}}", "shirt number"),
        ("phases: {A: {when: {period: 1}, plays: [Rimm]}}", "Did you mean 'Rim'?"),
        ("phases: {A: {when: {period: 1}, from: B}}", "no phase called 'B'"),
        ("phases: {A: {when: {period: 1}, until: {}}}", "`until` is empty"),
        ("phases: {A: {when: {period: 1}, defence: {table: x}}}", "cannot change `table`"),
        ("phases: {default: {when: {period: 1}}}", "something else"),
        ("communication: {mishear: 10}", "1 or less"),
        ("communication: {players: {3: {knows: [Topp]}}}", "Did you mean 'Top'?"),
        ("communication: {players: {3: {own paths: {Top: {}}}}}", "no transition called 'Top'"),
        ("communication: {players: {3: {own paths: {Top to Rim: {1: [{}, {}]}}}}}", "no `to`"),
    ],
)
def test_a_mistake_in_a_phase_or_an_agent_is_explained_on_its_line(tmp_path, keys, words):
    path = written(tmp_path, f"{SMALL}{keys}\n")
    assert problem(path).startswith(f"{path}:29: ")
    assert words in problem(path)


def test_soccer_has_no_options(tmp_path):
    path = changed(tmp_path, "risk: 0.5", "risk: 0.5\n    when: {open: 9}", SOCCER)
    assert "only basketball" in problem(path)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (TOP, TOP + "\n    restart: throw-in", "the thrower is on the court"),
        ("maps:", "phases: {A: {when: {period: 1}, without: Rim}}\nmaps:", "no play to call"),
        ("maps:", "phases: {A: {when: {on court: 98}}}\nmaps:", "nobody in the team wears 98"),
    ],
)
def test_what_cannot_happen_as_written_is_warned_of(tmp_path, old, new, words):
    (warning,) = strategy_warnings(changed(tmp_path, old, new))
    assert words in warning.message


def test_a_thrower_may_stand_off_the_court(tmp_path):
    text = SMALL.replace(TOP, TOP + "\n    restart: throw-in").replace("[4.9, 0]", "[5, 8.1]")
    assert strategy_warnings(written(tmp_path, text.replace("1.5,", "1.9,"))) == []


def test_a_phase_that_is_not_there_cannot_be_explained(tmp_path):
    path = written(tmp_path, SMALL + "phases: {Late: {when: {period: 4}}}\n")
    with pytest.raises(InputError, match="Did you mean 'Late'"):
        explain_plays(path, phase="Lat")
