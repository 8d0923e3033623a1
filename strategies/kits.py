"""A team's colours, with a default for whatever the file leaves out."""

import math

from strategies.parts import Kit, Team
from strategies.soccer.parts import SoccerKit

_WHITE, _BLACK = "#f4f4f0", "#16181d"
_KEEPERS = ("#f5d90a", "#f0609e", "#ff7a1a", "#35d0e0")
_LUMA = (0.299, 0.587, 0.114)
_LIGHT = 140  # luma, of 255, above which black shows better than white

Colours = dict[str, str]  # by the fields of a Side


def kits(team: Team) -> tuple[Colours, Colours]:
    """The first kit and the change."""
    change = team.change or type(team.kit)(shirt=_against(team.kit.shirt), trim=team.kit.shirt)
    shirts = [team.kit.shirt, change.shirt]
    first = _colours(team.kit, shirts)
    # A team may meet itself, and then both kits and both goalkeepers are on the pitch.
    return first, _colours(change, [*shirts, first.get("keeper", _WHITE)])


def _colours(kit: Kit, shirts: list[str]) -> Colours:
    colours = {"shirt": kit.shirt, "trim": kit.trim or _against(kit.shirt)}
    if isinstance(kit, SoccerKit):
        colours["shorts"], colours["socks"] = kit.shorts or kit.shirt, kit.socks or kit.shirt
        colours["keeper"] = kit.keeper or max(_KEEPERS, key=lambda one: _unlikeness(one, shirts))
    return colours


def _unlikeness(colour: str, others: list[str]) -> float:
    return min(math.dist(_channels(colour), _channels(other)) for other in others)


def _against(colour: str) -> str:
    luma = sum(share * channel for share, channel in zip(_LUMA, _channels(colour), strict=True))
    return _BLACK if luma > _LIGHT else _WHITE


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))
