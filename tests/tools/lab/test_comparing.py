"""What a comparison counts, and what it says."""

import json
import re
import shlex
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

import sideline
from sideline.cli import app
from sim_core.errors import InputError
from sim_core.recording.events import Event, Kind, PlayEnd, Restart
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.intents import Call
from sim_core.recording.recording import Recording
from sim_core.records import table
from tools.fixtures import arrange
from tools.lab.comparison_file import load_comparison, save_comparison
from tools.lab.findings import Figure
from tools.lab.intervals import Sums, paired_mean, paired_share
from tools.lab.mixture import best_mixture
from tools.lab.uses import uses_in
from tools.lab.wording import verdict_on, watch_command

HEAVE = """
format: 1
sport: basketball
name: "[red]Planted"
planner: {discipline: 1, experience: 0}
maps:
  Top: {reward: 0.5, ball: 1, roles: {1: {at: [3, 0]}}}
  Arc: {reward: 0.5, ball: 1, roles: {1: {at: [5, 0]}}}
  Backcourt: {reward: 0.5, ball: 1, roles: {1: {at: [-9, 0]}}}
transitions:
  - {name: Pull up, from: Top, to: Arc, risk: 0.1, shot: 1}
  - {name: Heave, from: Top, to: Backcourt, risk: 0.1, shot: 4}
"""


@pytest.fixture(scope="module")
def league():
    return sideline.compare("motion", "horns", "motion", matches=3, minutes=1, jobs=1, seed=4)


def test_sides_are_swapped_on_each_seed(league):
    def margin(home, away, seed):
        (result,) = sideline.simulate_many(
            "basketball", 1, home=home, away=away, seed=seed, minutes=1
        )
        return result.home.score - result.away.score

    margins = (
        margin("motion", "horns", 4),
        -margin("horns", "motion", 4),
        margin("motion", "horns", 5),
    )
    assert league.margin == pytest.approx(np.mean(margins))
    assert league.pairings[0].wins == sum(each > 0 for each in margins)


def test_the_table_adds_up(league):
    assert len({each.name for each in league.entrants}) == len(league.pairings) == 3
    assert sum(each.wins - each.losses for each in league.entrants) == 0
    assert sum(each.mixture for each in league.entrants) == pytest.approx(1)
    for each in league.entrants:
        assert each.scored - each.conceded == pytest.approx(each.margin.value)
        for play in each.plays:
            assert play.completions + sum(fault.count for fault in play.breakdowns) == play.uses
            assert sum(versus.uses for versus in play.defences) == play.uses


def test_an_example_can_be_watched(league):
    play = next(play for play in league.entrants[1].plays if play.success)
    words = shlex.split(watch_command(league, play.success))
    given = dict(zip(words[3::2], words[4::2], strict=True))
    fixture = arrange(
        "basketball", given["--home"], given["--away"], None, float(given["--minutes"])
    )
    recording = fixture.match(int(given["--seed"]), frames=False).play_out()
    soon = [use for use in uses_in(recording) if use.time - float(given["--at"]) < 4 and use.points]
    titles = recording.side_at(soon[-1].team, 0).transitions
    assert tuple(titles[step] for step in soon[-1].steps) == play.steps


def test_a_planted_bad_play_is_named_the_worst(tmp_path):
    (tmp_path / "planted.yaml").write_text(HEAVE)
    arguments = ["compare", str(tmp_path / "planted.yaml"), "motion", "--matches=2", "--jobs=1"]
    assert "Worst: Heave" in (said := CliRunner().invoke(app, arguments).stdout)
    assert "[red]Planted" in said


def test_the_json_has_its_headline():
    arguments = ["compare", "direct", "press", "--matches=4", "--minutes=1", "--jobs=1", "--json"]
    found = json.loads(CliRunner().invoke(app, arguments).stdout)
    assert found["matches"] == 4 and found["interval"][0] <= found["margin"] <= found["interval"][1]


def test_a_saved_comparison_opens_and_a_damaged_one_is_refused(league, tmp_path):
    save_comparison(league, path := tmp_path / "a.comparison")
    assert load_comparison(path) == league
    whole = path.read_text()
    for text in (whole[:99], whole.replace('"second": 1', '"second": 9'), "[]", '{"format": 2}'):
        path.write_text(text)
        with pytest.raises(InputError, match=r"a\.comparison: is"):
            load_comparison(path)


def soccer_of(*happenings):
    """Home runs a play from 0 to 5 s."""
    recording = Recording(arrange("soccer").match(1).recording.header)
    rows = [(0, Kind.PLAY_START, HOME, 0), (5, Kind.PLAY_END, HOME, PlayEnd.COMPLETED), *happenings]
    events, calls = table(Event, len(rows)), table(Call, 1)
    events["time"], events["kind"], events["team"], events["detail"] = zip(*rows, strict=True)
    events["value"] = calls["step_count"] = 1
    recording.event_log.add(events)
    recording.call_log.add(calls)
    return recording


@pytest.mark.parametrize(
    ("happenings", "earned"),
    [
        ([(9, Kind.DEFLECTION, AWAY, 0), (10, Kind.SCORE, HOME, 0)], (1, 0)),
        ([(40, Kind.SCORE, HOME, 0)], (0, 0)),
        ([(9, Kind.RESTART, HOME, Restart.PENALTY), (70, Kind.SCORE, HOME, 0)], (1, 0)),
        ([(6, Kind.CATCH, AWAY, 0), (8, Kind.CATCH, HOME, 0), (9, Kind.SCORE, HOME, 0)], (0, 0)),
        ([(6, Kind.CATCH, AWAY, 0), (20, Kind.SCORE, AWAY, 0)], (0, 1)),
        ([(6, Kind.PERIOD_END, -1, 0), (20, Kind.SCORE, AWAY, 0)], (0, 0)),
    ],
    ids=["deflected", "long after", "a penalty", "won back", "on the break", "the next half"],
)
def test_what_a_play_earns_and_concedes(happenings, earned):
    (use,) = uses_in(soccer_of(*happenings))
    assert (use.points, use.conceded) == earned


def test_intervals_cover_the_truth_though_a_pair_shares_its_luck():
    luck = np.random.default_rng(1)
    runs = np.repeat(luck.normal(0, 10, (400, 10)), 2, axis=1) + luck.normal(0, 5, (400, 20))
    for truth, figure, samples in ((0, paired_mean, runs), (0.5, paired_share, runs > 0)):
        ends = np.array([figure(run.tolist()).interval for run in samples])
        assert 0.92 < np.mean((ends[:, 0] < truth) & (truth < ends[:, 1])) < 0.99


def test_nothing_is_certain_for_having_always_happened():
    assert paired_share([1.0] * 10).interval[0] < 0.8
    assert Sums(count=30).figure(least=0).interval == pytest.approx((0, 0.09), abs=0.01)


def test_the_best_mixture_of_a_cycle_and_of_a_champion():
    cycle = np.array([[0, 0.2, -0.1], [-0.2, 0, 0.1], [0.1, -0.1, 0]])
    assert best_mixture(cycle) == pytest.approx([0.25, 0.25, 0.5])
    assert best_mixture(np.array([[0, -0.3], [0.3, 0]])) == [0, 1]


@pytest.mark.parametrize(
    ("value", "reach", "matches", "words"),
    [
        (-3, 2, 50, "B is better than A"),
        (3, 4, 50, "No real"),
        (3, 1, 4, "Too few"),
        (0, 0, 50, "level"),
    ],
)
def test_the_verdict(value, reach, matches, words):
    margin = Figure(value=value, interval=(value - reach, value + reach))
    assert words in verdict_on("A", "B", margin, matches, "basketball")


def test_the_manuals_example_runs(capsys):
    page = (Path(__file__).parents[3] / "docs/lab.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out.count("points a use") == 3
