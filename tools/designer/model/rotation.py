"""What a basketball coach asks of each man: to start, to play his minutes, to guard someone."""

from collections.abc import Mapping
from typing import Any, TypeVar

from sim_core.errors import InputError
from strategies import roster_cells
from strategies.basketball.minutes import cannot_add_up, shares
from strategies.basketball.parts import LONGEST_GAME, STARTERS, Rotation
from tools.designer.model.defence_table import defence_of
from tools.designer.model.document import Document
from tools.designer.model.sections import Section, clear, pairs_at
from tools.designer.model.squad import (
    MATCH_UPS_AT,
    MINUTES_AT,
    STARTERS_AT,
    Squad,
    parsed,
    place_of,
    squad_of,
)

T = TypeVar("T")


def rotation_of(document: Document) -> Section[Rotation]:
    return Section(document, ("rotation",), Rotation)


def starters_of(document: Document, squad: Squad) -> list[int]:
    """Their places, in role order."""
    named = (place_of(word, squad) for word in rotation_of(document).read().starters or ())
    places = list(dict.fromkeys(filter(None, named)))
    return places if len(places) == STARTERS else list(squad)[:STARTERS]


def minutes_asked(document: Document, squad: Squad) -> dict[int, float]:
    return _by_place(rotation_of(document).read().minutes, squad)


def minutes_planned(document: Document, squad: Squad) -> dict[int, float]:
    """Everyone's, once what is left has been shared out."""
    order = list(dict.fromkeys([*starters_of(document, squad), *squad]))
    asked, listed = minutes_asked(document, squad), [squad[place].minutes for place in order]
    planned = shares([asked.get(place) for place in order], listed, LONGEST_GAME)
    return {place: share * LONGEST_GAME for place, share in zip(order, planned, strict=True)}


def match_ups_of(document: Document, squad: Squad) -> dict[int, int]:
    """The opponent's shirt number, by our player's place."""
    return _by_place(defence_of(document).read().match_ups, squad)


def set_starter(document: Document, role: int, place: int) -> None:
    """`role` is from 1. One who starts already changes roles with the man that he replaces."""
    squad = squad_of(document)
    old = starters_of(document, squad)
    new = [old[role - 1] if each == place else each for each in old]
    new[role - 1] = place
    if new == list(squad)[:STARTERS]:
        clear(document, STARTERS_AT)
        return
    spelt = {place_of(word, squad): word for word in rotation_of(document).read().starters or ()}
    document.put(STARTERS_AT, [spelt.get(each, squad[each].number) for each in new])


def set_minutes(document: Document, place: int, text: str) -> None:
    squad, minutes = squad_of(document), parsed(roster_cells.minutes, text)
    asked = {**minutes_asked(document, squad), place: minutes}
    if minutes is not None and (fault := cannot_add_up([asked.get(each) for each in squad])):
        raise InputError(f"{fault[0].capitalize()}. {fault[1]}")
    _set_for(document, MINUTES_AT, place, minutes)


def set_match_up(document: Document, place: int, text: str) -> None:
    """`text` is the opponent's shirt number, or nothing."""
    _set_for(document, MATCH_UPS_AT, place, parsed(roster_cells.number, text))


def _by_place(by_word: Mapping[str, T], squad: Squad) -> dict[int, T]:
    return {place: value for word, value in by_word.items() if (place := place_of(word, squad))}


def _set_for(document: Document, at: tuple[str, ...], place: int, value: Any) -> None:
    """Under the name or number by which the file calls him already."""
    squad = squad_of(document)
    words = (word for word in pairs_at(document, at) if place_of(word, squad) == place)
    key = (*at, next(words, str(squad[place].number)))
    if value is None:
        clear(document, key)
    else:
        document.put(key, value)
