"""A team's five players and its kits, with a default for whatever the file leaves out."""

from itertools import count
from typing import Any

from sim_core.basketball.rating import Rating
from sim_core.recording.header import Person
from sim_core.records import filled
from strategies.schema import Kit, Player, Strategy
from strategies.values import Hand

_DEFAULT_PLAYERS = {  # name and height in metres
    1: ("Perry Pointguard", 1.88),
    2: ("Sonny Swish", 1.95),
    3: ("Wally Wingspan", 2.00),
    4: ("Percy Putback", 2.05),
    5: ("Cal Centrecourt", 2.11),
}
_WHITE, _BLACK = "#f4f4f0", "#16181d"
_LUMA = (0.299, 0.587, 0.114)
_LIGHT = 140  # luma, of 255, above which black shows better than white


def line_up(strategy: Strategy) -> tuple[tuple[Person, ...], tuple[Rating, ...]]:
    """In role order."""
    taken = {player.number for player in strategy.players.values()}
    people, ratings = [], []
    for role, (name, height) in _DEFAULT_PLAYERS.items():
        player = strategy.players.get(role, Player())
        number = player.number
        if number is None:
            number = next(free for free in count(role) if free not in taken)
            taken.add(number)
        body: dict[str, Any] = {
            "height": player.height or height,
            "left_handed": player.hand == Hand.LEFT,
        }
        people.append(Person(team=0, number=number, name=player.name or name, **body))
        ratings.append(filled(Rating, **body, **player.skills.model_dump()))
    return tuple(people), tuple(ratings)


def colours(kit: Kit) -> tuple[str, str]:
    """Shirt and trim."""
    return kit.shirt, kit.trim or _against(kit.shirt)


def change_kit(kit: Kit) -> Kit:
    return Kit(shirt=_against(kit.shirt), trim=kit.shirt)


def _against(colour: str) -> str:
    channels = bytes.fromhex(colour.removeprefix("#"))
    luma = sum(share * channel for share, channel in zip(_LUMA, channels, strict=True))
    return _BLACK if luma > _LIGHT else _WHITE
