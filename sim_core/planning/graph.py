"""What follows from a playbook's graph, worked out once when the playbook is built."""

from typing import cast

import numpy as np

from sim_core.planning.limits import MAX_STEPS
from sim_core.planning.playbook import NO_SHOT, Cue, Playbook
from sim_core.records import Table

DELTA = 0.001  # the floor under a reward and a chance of success, so that every play can come up


def index_graph(book: Playbook, transition_count: int) -> None:
    """Derive scores, each map's transitions, prospects and openings.

    The transitions must be sorted by origin, and none may lead from a map to itself. A map that
    is already marked as an opening stays one.
    """
    maps = cast(Table, book.maps)[: book.map_count]
    transitions = cast(Table, book.transitions)[:transition_count]
    rewards = maps["reward"][transitions["destination"]]
    transitions["score"] = np.maximum(DELTA, 1.0 - transitions["risk"]) * np.maximum(DELTA, rewards)
    leaving = np.bincount(transitions["origin"], minlength=len(maps))
    maps["transition_count"] = leaving
    maps["first_transition"] = np.cumsum(leaving) - leaving
    _weigh_prospects(maps, transitions[transitions["cue"] == Cue.NONE])
    arriving = np.bincount(transitions["destination"], minlength=len(maps))
    set_piece = maps["restart"] != 0
    opens = (leaving > 0) & (maps["opening"] | set_piece | (arriving == 0))
    maps["opening"] = opens if (opens & ~set_piece).any() else leaving > 0
    openings = np.flatnonzero(maps["opening"])
    book.opening_count = len(openings)
    book.openings[: len(openings)] = openings.tolist()


def _weigh_prospects(maps: Table, transitions: Table) -> None:
    """Work back from the last step. Which maps a play has used up is not known here, so within
    a circuit each transition counts by the chance that its destination is still unvisited."""
    origins, destinations = transitions["origin"], transitions["destination"]
    circuits = _circuits(len(maps), origins, destinations)
    within = circuits[origins, destinations]
    others = np.maximum(1, circuits.sum(axis=1) - 1)[origins]
    prospect = maps["prospect"]
    prospect[:, MAX_STEPS] = 1.0
    for taken in reversed(range(MAX_STEPS)):
        unvisited = np.where(within, np.maximum(0.0, 1.0 - taken / others), 1.0)
        beyond = np.where(transitions["shot"] == NO_SHOT, prospect[destinations, taken + 1], 1.0)
        total = np.bincount(origins, transitions["score"] * unvisited * beyond, len(maps))
        prospect[:, taken] = np.where(total > 0.0, total, 1.0)


def _circuits(count: int, origins: Table, destinations: Table) -> Table:
    """For each pair of maps, whether each can be reached from the other."""
    reach = np.eye(count, dtype=bool)
    reach[origins, destinations] = True
    for via in range(count):
        reach |= np.outer(reach[:, via], reach[via])
    return reach & reach.T
