"""Who is in a team: its roster, with the strategy's `players` written over it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from strategies.basketball.member import Member
from strategies.basketball.parts import BasketballPlayer
from strategies.basketball.roster_file import read_roster
from strategies.bundled import ROSTERS
from strategies.values import HIGHEST_NUMBER, letters, shirt_number

_RESERVE_HEIGHT = 1.99  # m, the NBA's mean


def squad(roster: str, players: Mapping[int, BasketballPlayer]) -> list[Member]:
    """In the order of their places. `players` may add places to the end of the roster."""
    listed = dict(enumerate(read_roster(ROSTERS.find(roster)).members, 1))
    for place in sorted(players.keys() - listed.keys()):
        listed[place] = Member(f"Reserve {place}", place, _RESERVE_HEIGHT)
    numbers = dict(_numbers(listed, players))
    return [
        _rewritten(member, players.get(place, BasketballPlayer()), numbers[place])
        for place, member in listed.items()
    ]


def answering_to(word: str, members: Sequence[Member]) -> list[int]:
    """The places, from 0, of those with this shirt number, or full name, or else part of one."""
    if (number := shirt_number(word)) is not None:
        return [who for who, member in enumerate(members) if member.number == number]
    wanted = letters(word)
    whole = [who for who, member in enumerate(members) if letters(member.name) == wanted]
    return whole or [
        who for who, member in enumerate(members) if wanted in map(letters, member.name.split())
    ]


def _numbers(
    listed: Mapping[int, Member], players: Mapping[int, BasketballPlayer]
) -> Iterator[tuple[int, int]]:
    """Whoever's number `players` gives to another takes the next that nobody wears."""
    chosen = {place: each.number for place, each in players.items() if each.number is not None}
    yield from chosen.items()
    kept = {place: member.number for place, member in listed.items() if place not in chosen}
    taken = set(chosen.values())
    for place, number in kept.items():
        if number in taken:
            spare = chain(range(number, HIGHEST_NUMBER + 1), range(number))
            number = next(free for free in spare if free not in {*taken, *kept.values()})
        taken.add(number)
        yield place, number


def _rewritten(member: Member, player: BasketballPlayer, number: int) -> Member:
    return replace(
        member,
        name=player.name or member.name,
        number=number,
        height=player.height or member.height,
        hand=member.hand if player.hand is None else player.hand,
        skills={**member.skills, **player.skills.model_dump(exclude_none=True)},
    )
