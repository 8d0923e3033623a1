"""A basketball strategy's players, rotation and defence, key by key."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from sim_core.basketball.defending.defence_plan import MOST_DOUBLED, Coverage, Scheme
from sim_core.basketball.team_sheet import SQUAD
from sim_core.planning.playbook import Allocation
from strategies.parts import Part, Player
from strategies.values import (
    ANY_SHIRT,
    ANY_TEXT,
    HIGHEST_NUMBER,
    AllocationWord,
    HandWord,
    Share,
    Words,
    keys_to,
    letters,
    listed,
    one_line,
    one_or_list,
    shirt_number,
    squad_place,
)

STARTERS = 5
GAME_MINUTES = {"nba": 48.0, "fiba": 40.0}
LONGEST_GAME = max(GAME_MINUTES.values())
POST = "post"  # under `double`: whoever posts up

_SCHEMES = {
    "man": Scheme.MAN,
    "zone": Scheme.ZONE,
    "press": Scheme.PRESS,
    "man-to-man": Scheme.MAN,
    "2-3": Scheme.ZONE,
    "2-3 zone": Scheme.ZONE,
    "full-court press": Scheme.PRESS,
}


def _own_player(value: Any) -> str:
    if isinstance(value, str | int) and (text := one_line(str(value))):
        return text
    raise ValueError("Write a player's shirt number or his name.")


def _opponent(value: Any) -> int:
    if (number := shirt_number(value)) is None:
        raise ValueError(f"Write the opponent's shirt number, from 0 to {HIGHEST_NUMBER}.")
    return number


def _doubled(value: Any) -> tuple[int | str, ...]:
    targets: list[int | str] = []
    for entry in listed(value):
        if (target := POST if letters(str(entry)) == POST else shirt_number(entry)) is None:
            raise ValueError(f"List `{POST}` or opponents' shirt numbers, as in [{POST}, 23].")
        targets.append(target)
    if len(set(targets) - {POST}) > MOST_DOUBLED:
        raise ValueError(f"Keep to {MOST_DOUBLED} shirt numbers.")
    return tuple(dict.fromkeys(targets))


def _five(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != STARTERS:
        raise ValueError("List five players in role order, as in [3, 11, 23, 8, 41].")
    return value


PlayerKey = Annotated[
    int, squad_place(STARTERS, SQUAD, "the bench"), WithJsonSchema(keys_to(SQUAD))
]
OwnPlayer = Annotated[str, BeforeValidator(_own_player), WithJsonSchema(ANY_TEXT)]  # number or name
Opponent = Annotated[int, BeforeValidator(_opponent), WithJsonSchema(ANY_SHIRT)]
Doubled = Annotated[tuple[int | str, ...], BeforeValidator(_doubled), one_or_list(ANY_SHIRT)]
Minutes = Annotated[float, Field(ge=0, le=LONGEST_GAME)]
SchemeWord = Annotated[Scheme, Words(_SCHEMES)]
CoverageWord = Annotated[Coverage, Words.of(Coverage)]


class Skills(Part):
    """0.5 is an average professional. None: as the roster has it."""

    speed: Share | None = None
    stamina: Share | None = None
    inside: Share | None = None
    mid_range: Share | None = None
    three: Share | None = None
    free_throw: Share | None = None
    passing: Share | None = None
    handling: Share | None = None
    defence: Share | None = None
    rebounding: Share | None = None


class BasketballPlayer(Player):
    hand: HandWord | None = None
    skills: Skills = Skills()


class Rotation(Part):
    """Who plays, and for how long."""

    starters: Annotated[tuple[OwnPlayer, ...], BeforeValidator(_five)] | None = None
    minutes: Mapping[OwnPlayer, Minutes] = {}


class Defence(Part):
    scheme: SchemeWord = Scheme.MAN
    screens: CoverageWord = Coverage.OVER
    match_ups: Mapping[OwnPlayer, Opponent] = {}
    double: Doubled = ()
    table: str = "man-to-man"  # a bundled name, or a path from the strategy's folder
    allocation: AllocationWord = Allocation.MINIMAL
