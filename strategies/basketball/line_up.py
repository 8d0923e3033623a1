"""A team's players as the simulation reads them, with their minutes and match-ups."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from sim_core.basketball.rating import Rating
from sim_core.errors import InputError
from sim_core.recording.frames import HOME, NOBODY
from sim_core.recording.header import Person
from sim_core.records import filled
from strategies.basketball.member import Member
from strategies.basketball.minutes import shares
from strategies.basketball.parts import GAME_MINUTES
from strategies.basketball.rotation import check_match_ups, check_rotation
from strategies.basketball.squad import answering_to, squad
from strategies.schema import BasketballStrategy
from strategies.values import Hand

T = TypeVar("T")


def line_up(
    strategy: BasketballStrategy, rules: str
) -> tuple[tuple[Person, ...], tuple[Rating, ...]]:
    """The starters in role order, then the bench."""
    members, rotation = squad(strategy.roster or rules, strategy.players), strategy.rotation
    # Loading a file has judged these already, but a strategy may be built in Python.
    for fault in (*check_rotation(rotation, members), *check_match_ups(strategy.defence, members)):
        raise InputError(f"{strategy.name}: {fault.message}. {fault.mend}")
    first = [answering_to(word, members)[0] for word in rotation.starters or ()]
    order = first + [who for who in range(len(members)) if who not in first]
    members = [members[who] for who in order]
    minutes = shares(
        _for_each(members, rotation.minutes),
        [member.minutes for member in members],
        GAME_MINUTES[rules],
    )
    marks = _for_each(members, strategy.defence.match_ups)
    return tuple(map(_person, members)), tuple(map(_rating, members, minutes, marks))


def _for_each(members: Sequence[Member], by_word: Mapping[str, T]) -> list[T | None]:
    by_place = {answering_to(word, members)[0]: value for word, value in by_word.items()}
    return [by_place.get(who) for who in range(len(members))]


def _person(member: Member) -> Person:
    return Person(
        team=HOME,
        number=member.number,
        name=member.name,
        height=member.height,
        left_handed=member.hand == Hand.LEFT,
    )


def _rating(member: Member, minutes: float, guards: int | None) -> Rating:
    return filled(
        Rating,
        height=member.height,
        left_handed=member.hand == Hand.LEFT,
        number=member.number,
        minutes=minutes,
        guards=NOBODY if guards is None else guards,
        **member.skills,
    )
