"""Who began a match, and who has taken whose place since."""

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.recording import Recording
from sim_core.statistics.real import sightings
from sim_core.statistics.seen import seen
from sim_core.statistics.whereabouts import whereabouts_of

A_SIDE = {"ifab": 11, "five": 5, "nba": 5, "fiba": 5}
_ALL_SEEN_BY_S = 600.0


def starters(recording: Recording, team: int) -> list[int]:
    """Those on the field in the first frame or, with no frames, the first of the squad."""
    header = recording.header
    squad = [body for body, person in enumerate(header.cast) if person.team == team]
    if header.origin:
        return _first_seen(recording, squad)
    if recording.frame_count:
        places = whereabouts_of(recording).places(0, 1)[0]
        squad = [body for body in squad if not np.isnan(places[body, 0])]
    return squad[: A_SIDE[header.rules]]


def _first_seen(recording: Recording, squad: list[int]) -> list[int]:
    """Cameras do not have everyone in sight at once, and robots play in any number."""
    present = sightings(recording, _ALL_SEEN_BY_S).present[:, squad]
    order = np.argsort(present.argmax(axis=0), kind="stable")
    count = max(A_SIDE[recording.header.rules], int(present[0].sum()))
    return sorted([squad[at] for at in order if present[:, at].any()][:count])


def successions(recording: Recording, team: int, until: float) -> list[list[int]]:
    """For each starter: himself, and then each who has come on in his place."""
    places = [[body] for body in starters(recording, team)]
    changes = seen(recording, until, Kind.SUBSTITUTION).events
    for on, off in changes[["player", "to_player"]].tolist():
        for place in places:
            if place[-1] == off:
                place.append(on)
    return places
