"""Rosters and planner options that a fixture writes over its strategies."""

import pytest

from sim_core.errors import InputError
from strategies.check import check_file
from strategies.overrides import PLANNER_OPTIONS, planner_of, roster_names
from strategies.soccer.squad_file import read_squad
from strategies.values import Hand
from tests.strategies.samples import SMALL, SOCCER_HEADING
from tools.fixtures import arrange

ELEVEN = [f"Jugador Nº{place};{place + 20};18{place % 10}" for place in range(1, 12)]


@pytest.fixture
def small(tmp_path):
    """The sport and two sides that are quick to read, as `arrange` takes them."""

    def sides(sport):
        path = tmp_path / "small.yaml"
        path.write_text(SMALL if sport == "basketball" else SOCCER_HEADING)
        return sport, path, path

    return sides


def table(tmp_path, header, rows):
    path = tmp_path / "squad.csv"
    path.write_text("\r\n".join([header, *rows]), encoding="cp1252")
    return path


def test_a_soccer_roster_fills_the_formation_and_the_default_bench_follows(tmp_path, small):
    rows = [f"{row};left-footed;0,8" for row in ELEVEN]
    path = table(tmp_path, "Player;No.;Height (cm);Preferred foot;Pace", rows)
    first = read_squad(path)[1]
    assert (first.name, first.number, first.height) == ("Jugador Nº1", 21, 1.81)
    assert (first.foot, first.skills.speed, first.skills.keeping) == (Hand.LEFT, 0.8, 0.5)
    fixture = arrange(*small("soccer"), rosters=(None, path))
    assert [person.number for person in fixture.away.people[:12]] == [*range(21, 32), 12]
    assert [person.goalkeeper for person in fixture.away.people[:2]] == [True, False]
    assert fixture.home.people[0].name == "Gus Goalmouth"


def test_a_short_soccer_roster_is_refused_with_its_line(tmp_path, small):
    path = table(tmp_path, "name;number;height", ELEVEN[:10])
    with pytest.raises(InputError, match=r"squad.csv:11.*eleven players"):
        arrange(*small("soccer"), rosters=(path, None))


def test_check_passes_a_roster_that_suits_either_sport(tmp_path):
    sixteen = [f"Player {number};{number};180" for number in range(16)]
    for rows in (sixteen, sixteen[:5]):
        verdict = check_file(table(tmp_path, "name;number;height", rows))
        assert (verdict.kind, verdict.problems) == ("roster", ())
    assert not check_file(table(tmp_path, "name;number;height;foot", sixteen[:5])).playable


@pytest.mark.parametrize(("sport", "lender"), [("soccer", "direct"), ("basketball", "horns")])
def test_a_strategy_lends_its_squad(sport, lender, small):
    assert lender in roster_names(sport)
    fixture = arrange(*small(sport)[:2], lender, rosters=(lender, None))
    borrowed, own = fixture.home, fixture.away
    assert {p.name for p in borrowed.people[:5]} <= {p.name for p in own.people}
    assert borrowed.side.strategy != own.side.strategy


def test_planner_options_reach_one_teams_playbook(small):
    sport, home, away = small("basketball")
    assert set(planner_of(home)) == set(PLANNER_OPTIONS)
    fixture = arrange(sport, home, away, planners=({"discipline": 0.25, "experience": None}, None))
    disciplines = [sheet.playbook.discipline for sheet in (fixture.home, fixture.away)]
    assert disciplines == [0.25, planner_of(away)["discipline"]]


@pytest.mark.parametrize(
    ("given", "mend"),
    [
        ({"planners": ({"disipline": 1}, None)}, "Did you mean 'discipline'"),
        ({"planners": (None, {"discipline": 2})}, "from 0 to 1"),
        ({"planners": ({"allocation": "gredy"}, None)}, "Did you mean 'greedy'"),
        ({"rosters": "nba"}, "is a pair"),
        ({"rosters": ("fibba", None)}, "Did you mean 'fiba'"),
        ({"rosters": ("direct", None)}, "cannot play basketball"),
    ],
)
def test_a_bad_override_is_told_with_its_mend(given, mend, small):
    with pytest.raises(InputError, match=mend):
        arrange(*small("basketball"), **given)
