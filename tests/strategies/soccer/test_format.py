import pytest

from sim_core.errors import InputError
from sim_core.planning.playbook import Allocation, Metric, PassKind, Realization
from sim_core.recording.events import Restart
from strategies.compile import compile_soccer_team, compile_team
from strategies.explain import explain_plays
from strategies.load import load_strategy, strategy_warnings
from strategies.schema import Strategy
from tests.strategies.mistakes import assert_one_mistake
from tests.strategies.samples import HEADING, SOCCER, SOCCER_HEADING, changed, written

LAST = "    shot: 2.4\n"


def sheet(folder, text, rules="ifab"):
    return compile_soccer_team(load_strategy(written(folder, text)), rules)


def test_three_lines_make_a_whole_squad(tmp_path):
    team = sheet(tmp_path, SOCCER_HEADING.replace("soccer", "Soccer"))
    assert (team.starters, [person.number for person in team.people]) == (11, [*range(1, 17)])
    assert [person.goalkeeper for person in team.people] == [True] + [False] * 15
    assert {rating.passing for rating in team.ratings} == {team.tactics.pressing} == {0.5}
    assert len({team.side.shirt, team.side.keeper, team.change.shirt, team.change.keeper}) == 4
    book = team.playbook
    assert (book.allocation, book.metric) == (Allocation.MINIMAL, Metric.SPATIAL)
    assert (book.realization, book.discipline, book.near) == (Realization.INCREMENTAL, 0.6, 5)


def test_what_is_given_replaces_only_its_own_default(tmp_path):
    team = sheet(
        tmp_path,
        SOCCER_HEADING
        + "team: {kit: {shirt: red, shorts: white, keeper: lime}}\nplanner: {near: 2}\n"
        + "players:\n  16: {name: Ana, number: 1, foot: left, skills: {heading: 0.9}}\n",
    )
    side, ana = team.side, team.ratings[15]
    assert (side.shorts, side.socks, side.keeper) == ("#ffffff", "#ff0000", "#00ff00")
    assert (team.people[0].number, team.people[15].name) == (2, "Ana")
    assert (ana.left_footed, ana.heading, ana.speed) == (True, 0.9, 0.5)
    assert (team.playbook.near, team.playbook.allocation) == (2, Allocation.MINIMAL)


@pytest.mark.parametrize(
    ("words", "restart"),
    [
        ("corner", Restart.CORNER),
        ("Free_kick", Restart.FREE_KICK),
        ("throw in", Restart.THROW_IN),
        ("goal kick", Restart.GOAL_KICK),
        ("kickoff", Restart.KICK_OFF),
        ("", Restart.NONE),
    ],
)
def test_a_map_names_its_restart(tmp_path, words, restart):
    maps = sheet(tmp_path, SOCCER.replace("corner", f"{words}\n    mirror: false")).playbook.maps
    assert maps[:2][["restart", "mirrored"]].tolist() == [(restart, False), (Restart.NONE, True)]


def test_a_lofted_pass_is_a_lob(tmp_path):
    book = sheet(tmp_path, SOCCER.replace("cross", "lofted")).playbook
    assert book.passes[0].tolist() == (0.6, 10, 8, PassKind.LOB)


@pytest.mark.parametrize(
    ("given", "field", "level"),
    [
        ("line: deep", "line_height", 0.2),
        ("line: Very High", "line_height", 0.95),
        ("width: 0.65", "width", 0.65),
        ("marking: man to man", "marking", 0.8),
        ("directness: mixed", "directness", 0.5),
        ("pressing: 0", "pressing", 0.0),
    ],
)
def test_a_dial_takes_a_word_or_a_number(tmp_path, given, field, level):
    assert sheet(tmp_path, SOCCER.replace("line: high", given)).tactics[field] == level


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("line: high", "line: wide", 6, "deep, medium, high"),
        ("line: high", "line: 70", 6, "from 0 to 1"),
        ("line: high", "line: nan", 6, "from 0 to 1"),
        ("line: high", "presing: high", 6, "Did you mean 'pressing'?"),
        ("4-3-3", "4-3-4", 5, "add up to 10"),
        ("4-3-3", "4-3-3 flat", 5, "add up to 10"),
        ("4-3-3", "{2: [0, 0]}", 5, "each role from 2 to 11"),
        ("4-3-3", "{2: [0]}", 5, "two numbers"),
        ("line: high", "five_a_side: 4-4-2", 6, "add up to 4"),
        ("corner", "penalty", 9, "Use one of: corner, free kick"),
        ("restart: corner", "mirror: both", 9, "true or false"),
        ("9: {at: [41", "12: {at: [41", 14, "from 1 to 11"),
        ("kind: cross", "kind: chest", 27, "any, ground, through, lofted"),
        ("from: 11", "from: 10", 27, "role 11 has the ball"),
        (LAST, LAST + "defence: {table: man-to-man}\n", 29, "for basketball, not soccer"),
        (LAST, LAST + "players: {7: {hand: left}}\n", 29, "foot"),
        (LAST, LAST + "players: {7: {skills: {three: 1}}}\n", 29, "for basketball, not soccer"),
        (LAST, LAST + "players: {23: {name: Al}}\n", 29, "12 to 16 for the substitutes"),
        (LAST, LAST + "team:\n  kit:\n    shirt: red\n    socks: #123456\n", 32, "in quotes"),
    ],
)
def test_a_mistake_is_reported_once_with_its_line_and_mend(tmp_path, old, new, line, words):
    assert_one_mistake(changed(tmp_path, old, new, SOCCER), line, words)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("speed: 4", "speed: 9", 25, "run at 9 m/s"),
        ("{wait: 0.5, speed: 4}", "{wait: 2, speed: 7.5}", 25, "run with the ball at 7.5"),
        ("[41, 0]", "[41, 35]", 14, "off the pitch"),
        ("[52.5, 34.5]", "[30, 30]", 13, "no corner is taken"),
        ("corner", "throw-in", 27, "throw the ball 36 m"),
        ("      9: {at: [41, 0]}\n", "", 20, "leaves free"),
        ("      9: {at: [41", "      1: {at: [44, 3]}\n      9: {at: [41", 14, "goalkeeper"),
        ("reward: 0.7", "reward: 0.7\n    restart: free kick", 23, "no play can arrange"),
        ("shot: 2.4", "shot: 1", 28, "before the ball can reach him"),
    ],
)
def test_what_cannot_happen_on_the_pitch_is_a_warning(tmp_path, old, new, line, words):
    (warning,) = strategy_warnings(changed(tmp_path, old, new, SOCCER))
    assert warning.line == line
    assert words in warning.message


def test_a_strategy_of_the_other_sport_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"'Bare' is a basketball strategy.*possession"):
        sheet(tmp_path, HEADING)
    with pytest.raises(InputError, match=r"'Bare' is a soccer strategy.*motion"):
        compile_team(load_strategy(written(tmp_path, SOCCER_HEADING)))


def test_a_strategy_reads_back_from_its_own_dump_and_lists_its_plays(tmp_path):
    strategy = load_strategy(written(tmp_path, SOCCER))
    dump = strategy.model_dump(by_alias=True, exclude_none=True)
    assert Strategy.model_validate(dump) == strategy
    (choice,) = explain_plays(strategy)
    assert [(play.maps, play.score) for play in choice.plays] == [(("Corner", "Header"), 0.35)]
