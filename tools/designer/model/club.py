"""The names, the kits and the planner's options."""

from typing import Any

from sim_core.errors import InputError
from strategies.kits import Colours, kits
from strategies.parts import Planner, Team
from strategies.soccer.parts import SoccerPlanner, SoccerTeam
from strategies.sports import SOCCER
from strategies.values import one_line
from tools.designer.model.document import Document
from tools.designer.model.sections import Section, pairs_at

KITS = ("kit", "change")
_SHORT = 4  # letters


def team_of(document: Document) -> Section[Any]:
    return Section(document, ("team",), SoccerTeam if document.sport is SOCCER else Team)


def planner_of(document: Document) -> Section[Any]:
    return Section(document, ("planner",), SoccerPlanner if document.sport is SOCCER else Planner)


def set_title(document: Document, text: str) -> None:
    """The strategy's own name."""
    if not one_line(text):
        raise InputError("A strategy needs a name.")
    document.put(("name",), one_line(text))


def set_team_name(document: Document, text: str) -> None:
    team_of(document).set("name", one_line(text) or None)


def set_short_name(document: Document, text: str) -> None:
    if len(one_line(text)) > _SHORT:
        raise InputError(f"The scoreboard has room for {_SHORT} letters.")
    team_of(document).set("short", one_line(text) or None)


def colours_of(document: Document) -> dict[str, Colours]:
    """As they are worn, by KITS."""
    return dict(zip(KITS, kits(team_of(document).read()), strict=True))


def set_colour(document: Document, kit: str, garment: str, colour: str | None) -> None:
    """With no colour it is chosen for the team. A kit cannot be without its shirt."""
    team, worn = team_of(document), colours_of(document)[kit]
    written = {} if kit in team.broken() else pairs_at(document, ("team", kit))
    if colour is None and garment not in written:
        return
    if not written and kit == "change":  # the rest of it must not alter
        written = {"shirt": worn["shirt"], "trim": worn["trim"]}
    new = {**(written or {"shirt": worn["shirt"]}), garment: colour}
    new = {key: value for key, value in new.items() if value is not None}
    if new and "shirt" not in new:
        raise InputError("Choose a colour for the shirt.")
    try:
        team.set(kit, new or None)
    except InputError:
        raise InputError("Write a colour's name, such as navy, or a code: #1d3f8f.") from None
