"""A basketball strategy's players, rotation and defence, key by key."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer

from sim_core.basketball.defending.defence_plan import MOST_DOUBLED, Coverage, Scheme
from sim_core.basketball.team_sheet import SQUAD
from sim_core.planning.playbook import Allocation
from strategies.parts import Part, Player
from strategies.values import AllocationWord, HandWord, Share, letters, meaning, one_line, word_for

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
_COVERAGES = {word_for(coverage): coverage for coverage in Coverage}


def shirt_number(value: Any) -> int | None:
    """From 7, 07, #7 or 7.0."""
    match = re.fullmatch(r"#? ?([0-9]{1,2})(?:[.,]0+)?", str(value).strip())
    return int(match[1]) if match else None


def _place(value: Any) -> int:
    if str(value) not in map(str, range(1, SQUAD + 1)):
        mend = f"Use 1 to {STARTERS} for the starters and {STARTERS + 1} to {SQUAD} for the bench"
        raise ValueError(f"{mend}; a shirt's number goes under `number`.")
    return int(value)


def _own_player(value: Any) -> str:
    if isinstance(value, str | int) and (text := one_line(str(value))):
        return text
    raise ValueError("Write a player's shirt number or his name.")


def _opponent(value: Any) -> int:
    if (number := shirt_number(value)) is None:
        raise ValueError("Write the opponent's shirt number, from 0 to 99.")
    return number


def _doubled(value: Any) -> tuple[int | str, ...]:
    entries = value if isinstance(value, list | tuple) else [value]
    targets: list[int | str] = []
    for entry in entries:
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


_AS_WORD = PlainSerializer(word_for)
PlayerKey = Annotated[int, BeforeValidator(_place)]
OwnPlayer = Annotated[str, BeforeValidator(_own_player)]  # his shirt number or his name
Minutes = Annotated[float, Field(ge=0, le=LONGEST_GAME)]
SchemeWord = Annotated[Scheme, BeforeValidator(lambda word: meaning(word, _SCHEMES)), _AS_WORD]
CoverageWord = Annotated[
    Coverage, BeforeValidator(lambda word: meaning(word, _COVERAGES)), _AS_WORD
]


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
    match_ups: Mapping[OwnPlayer, Annotated[int, BeforeValidator(_opponent)]] = {}
    double: Annotated[tuple[int | str, ...], BeforeValidator(_doubled)] = ()
    table: str = "man-to-man"  # a bundled name, or a path from the strategy's folder
    allocation: AllocationWord = Allocation.MINIMAL
