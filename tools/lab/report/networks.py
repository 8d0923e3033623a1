"""A pass network, drawn. Soccer's is on the pitch. Basketball's players go everywhere, so that
their mean places are all alike, and its is a ring."""

import math
from itertools import combinations

import numpy as np

from sim_core.recording.header import Header, Person
from sim_core.recording.nameless import is_nameless
from sim_core.statistics.markings import Point
from sim_core.statistics.network import Network
from tools.lab.report.maps import shirt
from tools.lab.report.plans import WIDTH, Plan, drawing, path_through
from tools.pages.markup import Markup, tag

FAINTEST = 0.1  # of the busiest link: any less is left out
_THICKEST = 7.0
_SMALLEST, _LARGEST = 8.0, 13.0  # a shirt's radius
_RING_HEIGHT, _RING_RADII = 290.0, (135.0, 105.0)
_LONGEST_NAME = 14  # letters
_SHOWS = "Who passed to whom: thicker lines are more passes"


def network_map(header: Header, network: Network, players: list[int], busiest: int) -> Markup:
    """`busiest` is the passes on the thickest link of either team, so that both have one scale."""
    most = max(map(network.involving, players))
    radii = {
        player: _SMALLEST + (_LARGEST - _SMALLEST) * network.involving(player) / most
        for player in players
    }
    plan, on_pitch = Plan(header), header.sport == "soccer"
    places = plan.apart(network.places, radii) if on_pitch else _in_a_ring(players)
    links = sorted((network.between(*pair), pair) for pair in combinations(players, 2))
    marks = [
        _link(header, pair, places, count, busiest)
        for count, pair in links
        if count >= FAINTEST * busiest
    ]
    marks += [shirt(header.cast[player], places[player], radii[player]) for player in players]
    if on_pitch:
        return plan.drawn(_SHOWS, *marks)
    names = (_name(header.cast[player], places[player]) for player in players)
    return drawing(_SHOWS, _RING_HEIGHT, *marks, *names)


def _link(
    header: Header, pair: tuple[int, int], places: dict[int, Point], count: int, busiest: int
) -> Markup:
    names = " and ".join(header.cast[player].name for player in pair)
    return tag(
        "path",
        tag("title", f"{names}: {count}"),
        kind="link",
        d=path_through([places[player] for player in pair]),
        stroke_width=_THICKEST * count / busiest,
        opacity=0.45 + 0.5 * count / busiest,
    )


def _in_a_ring(players: list[int]) -> dict[int, Point]:
    across, down = _RING_RADII
    angles = np.linspace(0, math.tau, len(players), endpoint=False)
    return {
        player: (WIDTH / 2 + across * math.sin(angle), _RING_HEIGHT / 2 - down * math.cos(angle))
        for player, angle in zip(players, angles, strict=True)
    }


def _name(person: Person, place: Point) -> Markup:
    surname = "" if is_nameless(person) else person.name.rpartition(" ")[2]
    if len(surname) > _LONGEST_NAME:
        surname = surname[: _LONGEST_NAME - 1] + "…"
    x, y = place
    outward = 1 if y > _RING_HEIGHT / 2 - 1 else -1
    return tag("text", surname, kind="name", x=x, y=y + outward * (_LARGEST + 9))
