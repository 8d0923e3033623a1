"""What the desk promises of every figure, on simulated matches."""

import json
import sys
from itertools import pairwise

import numpy as np
import pytest

from game.overlays.panels.desk import Desk
from game.overlays.panels.running_order import (
    LONGEST_S,
    SHORTEST_S,
    URGENT_GAP_S,
    RunningOrder,
)
from sideline.cli import main
from sim_core.errors import InputError
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from tests.game.overlays.panels.screens import (
    MINUTES,
    SEED,
    cut_at,
    every_panel,
    fixture_of,
    played,
    player_as_shown,
    team_as_shown,
)
from tools.coaching import Coach
from tools.sports import SPORTS

pytestmark = pytest.mark.parametrize("sport", SPORTS)


def times_of(recording, kind):
    return recording.events["time"][recording.events["kind"] == kind].tolist()


def tense_moments(recording):
    """With a shot or a pass in the air, a verdict about to come, and a period about to end."""
    shots, passes = times_of(recording, Kind.SHOT), times_of(recording, Kind.PASS)
    verdict, whistle = times_of(recording, Kind.MISS)[-1], times_of(recording, Kind.PERIOD_END)[0]
    return [0.0, shots[0] + 0.1, passes[len(passes) // 2] + 0.1, verdict - 0.01, whistle - 0.01]


def test_the_final_summary_has_the_figures_of_simulate(sport, monkeypatch, capsys):
    home, away = SPORTS[sport].contrasting
    line = f"simulate {sport} --home {home} --away {away} --seed {SEED} --minutes {MINUTES[sport]}"
    monkeypatch.setattr(sys, "argv", ["sideline", *line.split(), "--json"])
    with pytest.raises(SystemExit):
        main()
    (told,) = json.loads(capsys.readouterr().out)["matches"]
    summary = Desk(played(sport)).summary(played(sport).duration)
    assert [team_as_shown(summary, sport, team) for team in (HOME, AWAY)] == [
        told["home"],
        told["away"],
    ]
    if sport == "basketball":
        rows = [row.cells for team in summary.players for row in team]
        assert rows == [player_as_shown(line) for line in told["players"]]


def test_no_panel_gives_away_the_future(sport):
    whole = played(sport)
    for time in tense_moments(whole):
        assert every_panel(Desk(whole), time) == every_panel(Desk(cut_at(whole, time)), time)


def test_seeking_gives_what_playing_a_live_match_gave(sport):
    match = fixture_of(sport).match(SEED)
    desk, seen = Desk(match.recording), {}
    for step, time in enumerate(np.arange(0.0, 360.0, 2.3).tolist()):
        match.extend_to(time + 3.0)
        seen[time] = every_panel(desk, time) if step % 70 == 69 else {"": desk.raised_at(time)}
    seeker = Desk(played(sport))
    for time in np.random.default_rng(1).permutation(list(seen)).tolist():
        whole = len(seen[time]) > 1
        assert seen[time] == (every_panel(seeker, time) if whole else {"": seeker.raised_at(time)})
    assert any(panels[""] for panels in seen.values())


def test_the_panels_follow_a_change_from_the_bench(sport):
    match = fixture_of(sport).match(SEED)
    match.extend_to(180.0)
    desk = Desk(match.recording)
    before = every_panel(desk, 170.0)
    Coach(fixture_of(sport), match).swap(HOME, SPORTS[sport].contrasting[1], 43.3)
    match.extend_to(180.0)
    fresh = Desk(cut_at(match.recording, 170.0))
    assert every_panel(desk, 170.0) == every_panel(fresh, 170.0) != before


def test_panels_rise_one_at_a_time_with_a_rest_between(sport):
    order = RunningOrder(played(sport))
    airings = order.until(played(sport).duration)
    assert len({airing.cue.name for airing in airings}) >= 2
    assert all(b.rises - a.rises >= URGENT_GAP_S > LONGEST_S for a, b in pairwise(airings))
    for rises, cue in airings:
        on_air = [order.on_air(rises + after) == cue for after in np.arange(-1, LONGEST_S + 1)]
        assert (on_air[0], on_air[1], on_air[-1]) == (False, True, False)
        assert on_air[1:] == sorted(on_air[1:], reverse=True)  # it does not come back
        whistles = played(sport).events_between(rises, rises + SHORTEST_S)["kind"]
        assert sum(on_air) >= SHORTEST_S or Kind.PERIOD_END in whistles


def test_a_panel_is_not_made_again_until_something_happens(sport):
    desk, whistle = Desk(played(sport)), times_of(played(sport), Kind.PERIOD_END)[0]
    assert desk.summary(whistle) is desk.summary(whistle + 1e-4)
    with pytest.raises(InputError, match=r"Choose from: .*possession"):
        desk.named("weather", 0.0)


def test_the_summary_says_where_the_match_stands(sport):
    recording = played(sport)
    half_time = times_of(recording, Kind.PERIOD_END)[recording.header.periods // 2 - 1]
    times = (10.0, half_time + 0.1, recording.duration)
    early, middle, last = (Desk(recording).summary(time).title for time in times)
    assert early.startswith("SO FAR · 1") and middle == "HALF-TIME"
    assert last.startswith({"basketball": "FINAL", "soccer": "FULL TIME"}[sport])
