"""Who began a match, and who has taken whose place since."""

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.recording import Recording
from sim_core.statistics.seen import seen
from sim_core.statistics.whereabouts import whereabouts_of

_A_SIDE = {"ifab": 11, "five": 5, "nba": 5, "fiba": 5}


def starters(recording: Recording, team: int) -> list[int]:
    """Those on the field in the first frame or, with no frames, the first of the squad."""
    header = recording.header
    squad = [body for body, person in enumerate(header.cast) if person.team == team]
    if recording.frame_count:
        places = whereabouts_of(recording).places(0, 1)[0]
        squad = [body for body in squad if not np.isnan(places[body, 0])]
    return squad[: _A_SIDE[header.rules]]


def successions(recording: Recording, team: int, until: float) -> list[list[int]]:
    """For each starter: himself, and then each who has come on in his place."""
    places = [[body] for body in starters(recording, team)]
    changes = seen(recording, until, Kind.SUBSTITUTION).events
    for on, off in changes[["player", "to_player"]].tolist():
        for place in places:
            if place[-1] == off:
                place.append(on)
    return places
