import json

import numpy as np
import pytest

from sim_core.planning.ellipse import distance_to
from sim_core.planning.playbook import Role
from sim_core.recording.frames import HOME
from sim_core.recording.recording import Recording
from sim_core.records import table
from strategies.load import load_strategy
from tools.bench.analysis import called_by, score, without_intents
from tools.fixtures import arrange
from tools.lab.analysis.analyzing import analyze
from tools.lab.analysis.application import application_of
from tools.lab.analysis.areas import Areas
from tools.lab.analysis.movement import Movement
from tools.lab.analysis.odds import Odds
from tools.lab.analysis.plays import Run, runs_in, search_for
from tools.lab.analysis.sightings import Sighting
from tools.lab.analysis.steps import drawn_for
from tools.lab.analysis.timing import Outcome
from tools.lab.uses import uses_in

pytestmark = pytest.mark.usefixtures("uncompressed")

SEED = 2001
FIXTURES = {
    "basketball": ("pick-and-roll", "flex", "fiba", 2),
    "soccer": ("possession", "direct", "ifab", 30),
}


@pytest.fixture(scope="module", params=FIXTURES)
def match(request):
    """With the home team's strategy, the other's, and the analysis without intents."""
    own, other, rules, minutes = FIXTURES[request.param]
    recording = arrange(request.param, own, other, rules, minutes).match(SEED).play_out()
    own, other = load_strategy(own), load_strategy(other)
    return recording, own, other, analyze(without_intents(recording), own)


def test_completed_plays_are_recovered_without_intents(match):
    recording, own, _, _ = match
    bare, drawn = without_intents(recording), drawn_for(own, recording.header.rules)
    runs = runs_in(search_for(Movement(bare), HOME, drawn))
    counts = score(runs, called_by(recording, HOME), drawn)
    assert not (len(bare.calls) or len(bare.paths) or uses_in(bare))
    assert counts["true"] >= 10
    assert counts["right"] >= 0.85 * counts["true"]
    assert counts["right"] >= 0.7 * counts["found"]


def test_a_different_playbook_has_a_larger_deviation(match):
    recording, _, other, found = match
    (own,), (foreign,) = found.teams, analyze(recording, other, "home").teams
    assert own.team == "home"
    assert foreign.deviation.share.value > own.deviation.share.interval[1]


def test_a_play_earns_what_it_does_in_a_comparison(match):
    recording, _, _, found = match
    uses = [use for use in uses_in(recording) if use.team == HOME]
    checked = 0
    for play in (play for play in found.teams[0].plays if play.completions):
        true = [[use.points for use in uses if abs(use.time - time) < 1] for time in play.times]
        if all(true):
            assert play.per_use.value == pytest.approx(np.mean([each[0] for each in true]))
            checked += 1
    assert checked >= 3


def test_players_out_of_sight_are_reported_and_are_in_no_map(match):
    recording, own, _, _ = match
    cast = recording.header.cast
    frames = recording.frames(0, 1500)
    bodies, hidden = frames.bodies.copy(), Recording(recording.header)
    bodies["present"][:, [person.team == HOME for person in cast]] = 0
    hidden.add_frames(frames.match, bodies)
    hidden.event_log.add(without_intents(recording).events_between(-1.0, hidden.duration))
    (team,) = analyze(hidden, own).teams
    assert (team.in_sight, team.deviation.distance, team.plays) == (0.0, None, ())


def test_an_empty_recording_has_nothing_to_measure(match):
    recording, own, _, _ = match
    (team,) = analyze(Recording(recording.header), own).teams
    assert (team.plays, team.deviation, team.application) == ((), None, None)


def test_gaps_are_the_planners():
    roles = table(Role, 3)
    roles["drawn"], roles["x"], roles["facing"] = True, 2.0, [0.0, 0.7, 2.0]
    roles["half_width"], roles["half_height"] = [1.0, 12.0, 0.15], [1.0, 1.5, 0.8]
    places = np.random.default_rng(1).normal(0, 8, (60, 2)) @ [1, 1j]
    for index, role in enumerate(roles):
        slowly = [distance_to(role, place.real, place.imag) for place in places]
        assert Areas.of(roles).gap(index, places) == pytest.approx(slowly, abs=0.01)


def _strategy(folder, *ways, rewards=None):
    """Each way is the names of two maps, and then `shot` or `option`."""
    names = dict.fromkeys(name for way in ways for name in way.split()[:2])
    maps = {
        name: {"reward": (rewards or {}).get(name, 0.5), "ball": 1, "roles": {"1": {"at": [x, 0]}}}
        for x, name in enumerate(names, 3)
    }
    extras = {"shot": {"shot": 3}, "option": {"when": {"open": 1}}}
    transitions = [
        {"from": origin, "to": to, "risk": 0} | (extras[more[0]] if more else {})
        for origin, to, *more in map(str.split, ways)
    ]
    head = {"format": 1, "sport": "basketball", "name": "Graph"}
    (folder / "graph.json").write_text(
        json.dumps(head | {"maps": maps, "transitions": transitions})
    )
    return load_strategy(folder / "graph.json")


def test_structure_names_unreachable_maps_and_dead_ends(tmp_path):
    ways = "A B shot", "A C", "C D option", "B E shot", "F G", "G F"
    structure = analyze(None, _strategy(tmp_path, *ways)).structure
    assert structure.unreachable == ("E", "F", "G")
    assert structure.dead_ends == ("C", "D")
    (opening,) = structure.openings
    assert (opening.plays, opening.variety, opening.chance) == (2, pytest.approx(2), 0.5)


@pytest.mark.parametrize(("good", "agreement", "faithful"), [(30, 1.0, True), (10, 0.5, False)])
def test_application_compares_choices_with_the_planners(tmp_path, good, agreement, faithful):
    strategy = _strategy(tmp_path, "A B shot", "A C shot", rewards={"B": 0.6, "C": 0.2})
    drawn = drawn_for(strategy, "nba")
    seen = (Sighting(0, 1, int(n >= good), False, 0, Outcome.DONE, 1, 0, 0, 0) for n in range(40))
    found = application_of([Run((each,), True) for each in seen], drawn, Odds(drawn))
    assert (found.choices, found.agreement) == (40, pytest.approx(agreement))
    assert (found.agreement >= found.by_chance) == faithful
    assert faithful or found.decisions[0].step == "A to C"
