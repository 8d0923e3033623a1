"""A team's names, numbers and heights, with a default for whatever the file leaves out."""

from collections.abc import Mapping, Sequence
from itertools import count

from sim_core.recording.header import Person
from strategies.parts import Player


def people(players: Mapping[int, Player], defaults: Sequence[tuple[str, float]]) -> list[Person]:
    """In role order, one for each default name and height."""
    taken = {player.number for player in players.values()}
    found = []
    for role, (name, height) in enumerate(defaults, 1):
        player = players.get(role, Player())
        number = player.number
        if number is None:
            number = next(free for free in count(role) if free not in taken)
            taken.add(number)
        found.append(
            Person(team=0, number=number, name=player.name or name, height=player.height or height)
        )
    return found
