import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim_core.basketball.defending.defence_plan import Coverage, Scheme
from strategies.basketball.member import SKILLS
from strategies.basketball.minutes import shares
from strategies.check import check_file
from strategies.compile import compile_team
from strategies.load import load_strategy
from strategies.problems import BrokenFileError
from tests.strategies.basketball.test_roster_file import ROSTER
from tests.strategies.samples import written
from tools.fixtures import arrange

HEADING = "format: 1\nsport: basketball\nname: Bare\n"


def team(folder, text="", rules="nba"):
    return compile_team(load_strategy(written(folder, HEADING + text)), rules)


def column(sheet, name):
    return [getattr(rating, name) for rating in sheet.ratings]


@pytest.mark.parametrize("rules", ["nba", "fiba"])
def test_a_default_roster_is_average_over_the_minutes_that_it_plays(tmp_path, rules):
    sheet = team(tmp_path, rules=rules)
    minutes = column(sheet, "minutes")
    assert (len(minutes), np.count_nonzero(minutes)) == (12, 10)
    for skill in SKILLS:
        assert np.average(column(sheet, skill), weights=minutes) == pytest.approx(0.5, abs=0.03)
    assert np.average(column(sheet, "height"), weights=minutes) == pytest.approx(1.99, abs=0.015)


def test_the_leagues_share_names_and_numbers_so_that_a_rotation_suits_both(tmp_path):
    nba, fiba = (team(tmp_path, rules=rules).people for rules in ("nba", "fiba"))
    assert [(each.name, each.number) for each in nba] == [(each.name, each.number) for each in fiba]


def test_players_are_written_over_the_roster_and_may_add_to_it(tmp_path):
    default = team(tmp_path)
    sheet = team(tmp_path, "players: {2: {number: 3, skills: {three: 0.1}}, 15: {name: Ana}}")
    assert (sheet.ratings[1].three, sheet.ratings[1].speed) == (0.1, default.ratings[1].speed)
    assert column(sheet, "number")[:2] == [4, 3]
    assert (sheet.people[-1].name, len(set(column(sheet, "number")))) == ("Ana", 13)


def test_a_roster_is_found_beside_its_strategy_and_is_the_whole_team(tmp_path):
    written(tmp_path, ROSTER, "team.csv")
    sheet = team(tmp_path, "roster: team.csv\nplayers: {5: {height: 2.2}}")
    assert (sheet.people[0].name, sheet.people[4].height) == ("Zoë Quickstep", 2.2)
    assert column(sheet, "minutes") == [1] * 5


@pytest.mark.parametrize(("rules", "game"), [("nba", 48), ("fiba", 40)])
def test_the_coach_sets_starters_and_minutes_by_number_or_name(tmp_path, rules, game):
    text = "rotation: {starters: [6, swish, 23, Bo Boxout, 41], minutes: {6: 36, 8: 0}}"
    sheet = team(tmp_path, text, rules)
    assert column(sheet, "number")[:7] == [6, 11, 23, 34, 41, 3, 8]
    assert (game * sheet.ratings[0].minutes, sheet.ratings[6].minutes) == pytest.approx((36, 0))


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.tuples(*[st.none() | st.integers(0, 48)] * 2), min_size=5, max_size=15))
def test_minutes_always_keep_five_on_the_court(wishes):
    shared = shares(*zip(*wishes, strict=True), 48)
    assert sum(shared) == pytest.approx(5, abs=1e-3)
    assert all(0 <= share <= 1 for share in shared)


def test_a_defence_compiles_to_its_plan(tmp_path):
    text = "defence: {scheme: 2-3, screens: switch, match_ups: {23: 7}, double: [post, 0, 23]}"
    sheet = team(tmp_path, text)
    plan = sheet.defences[0]
    assert (plan.scheme, plan.coverage, plan.doubles_post) == (Scheme.ZONE, Coverage.SWITCH, True)
    assert list(plan.doubled[: plan.doubled_count]) == [0, 23]
    assert column(sheet, "guards")[:4] == [-1, -1, 7, -1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("roster: nab", "Did you mean 'nba'?"),
        ("roster: gone.csv", "there is no roster at 'gone.csv'"),
        ("players: {16: {}}", "6 to 15 for the bench"),
        ("rotation: {starters: [3, 11]}", "List five players"),
        ("rotation: {starters: [3, 11, 23, 8, 99]}", "nobody in the team wears 99"),
        ("rotation: {starters: [3, 11, 23, 8, Perry]}", "is in `starters` twice"),
        ("rotation: {minutes: {Sony Swish: 30}}", "Did you mean 'Sonny Swish'?"),
        ("rotation: {minutes: {3: 48, 11: 48, 23: 48, 8: 48, 41: 48, 6: 9}}", "add up to 249"),
        ("defence: {match_ups: {99: 7}}", "nobody in the team wears 99"),
        ("defence: {scheme: zoen}", "Did you mean 'zone'?"),
        ("defence: {double: [centre]}", "as in [post, 23]"),
    ],
)
def test_a_mistake_is_reported_with_its_line_and_mend(tmp_path, text, words):
    with pytest.raises(BrokenFileError) as refusal:
        team(tmp_path, text)
    (problem,) = refusal.value.problems
    assert problem.line == 4 and words in str(problem)


@pytest.mark.parametrize(
    ("keys", "warnings"), [("scheme: zone", 1), ("allocation: fixed", 1), ("scheme: press", 0)]
)
def test_match_ups_that_the_defence_ignores_get_a_warning(tmp_path, keys, warnings):
    path = written(tmp_path, HEADING + f"defence: {{{keys}, match_ups: {{23: 7}}}}")
    assert [problem.line for problem in check_file(path).problems] == [4] * warnings


def test_two_teams_on_the_default_roster_differ_only_in_their_names(tmp_path):
    path = written(tmp_path, HEADING + "players: {1: {name: Ana}}")
    fixture = arrange("basketball", path, path)
    home, away = ({each.name for each in side.people} for side in (fixture.home, fixture.away))
    assert home & away == {"Ana"}
    assert column(fixture.home, "three") == column(fixture.away, "three")
