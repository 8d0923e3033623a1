"""What is drawn is what the engines run."""

from functools import cache

import numpy as np
import pytest

from game.chalkboard.calls import called_play
from game.chalkboard.ground import ground_of
from game.chalkboard.tracing import diagram_of
from sim_core.recording.events import Kind, PlayEnd
from tools.fixtures import arrange

MATCHES = {"basketball": ("motion", "horns", 600), "soccer": ("possession", "direct", 1000)}


@cache
def completed_plays(sport):
    """Each with its diagram and the passes that were made."""
    home, away, seconds = MATCHES[sport]
    match = arrange(sport, home=home, away=away).match(1)
    match.extend_to(seconds)
    recording, events = match.recording, match.recording.events
    ground, found = ground_of(sport, recording.header.rules), []
    for end in events[(events["kind"] == Kind.PLAY_END) & (events["detail"] == PlayEnd.COMPLETED)]:
        call = called_play(recording, end["cause"])
        during = recording.events_between(call.time, end["time"] - 0.01)
        found.append((call, diagram_of(call, ground), during[during["kind"] == Kind.PASS]))
    assert len(found) >= 8
    return found


@pytest.mark.parametrize("sport", MATCHES)
def test_passes_are_drawn_between_the_men_who_make_them_and_about_where(sport):
    misses = []
    for call, diagram, made in completed_plays(sport):
        pairs = [(call.body_of[p.passer], call.body_of[p.receiver]) for p in diagram.passes]
        assert pairs == made[["player", "to_player"]].tolist()
        misses += list(abs(made["x"] + 1j * made["y"] - [p.start for p in diagram.passes]))
    assert np.median(misses) < {"basketball": 1.0, "soccer": 3.0}[sport]


def test_players_who_go_to_their_exact_marks_start_in_the_middle_of_their_ellipses():
    gaps = [
        abs(diagram.routes[zone.role].at(0.0) - zone.centre)
        for call, diagram, _ in completed_plays("basketball")
        if call.side.name == "Ironvale Aurochs" and diagram.set_up > 0.5
        for zone in diagram.zones
    ]
    assert len(gaps) >= 10
    assert max(gaps) < 0.5
