"""The players, as the roster and the strategy give them together, and the edits of them.

A player's `place` is his key under `players`, from 1.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from sim_core.basketball.team_sheet import SQUAD
from sim_core.errors import InputError
from sim_core.soccer.team_sheet import SQUAD as SOCCER_SQUAD
from strategies import roster_cells
from strategies.basketball import squad as basketball
from strategies.basketball.member import Member
from strategies.basketball.parts import BasketballPlayer, Skills
from strategies.basketball.roster_file import read_roster
from strategies.bundled import ROSTERS
from strategies.parts import Part
from strategies.schema import SoccerStrategy
from strategies.soccer import parts as soccer_parts
from strategies.soccer import squad as soccer
from strategies.sports import SOCCER
from strategies.values import Hand, shirt_number
from tools.designer.model.document import Document
from tools.designer.model.file_names import path_of
from tools.designer.model.sections import Section, clear, pairs_at

Squad = Mapping[int, Member]  # by place
STARTERS_AT, MINUTES_AT = ("rotation", "starters"), ("rotation", "minutes")
MATCH_UPS_AT = ("defence", "match_ups")
_LEAGUE = "nba"  # whose roster is shown where the strategy names none
_SHIRT_TESTS = ("on court", "off court", "on pitch", "off pitch", "booked", "fouls")


class Kinds(NamedTuple):
    player: type[Part]
    skills: type[Part]
    limb: str  # the key that says right or left
    most: int  # players


def kinds_of(document: Document) -> Kinds:
    if document.sport is SOCCER:
        return Kinds(soccer_parts.SoccerPlayer, soccer_parts.Skills, "foot", SOCCER_SQUAD)
    return Kinds(BasketballPlayer, Skills, "hand", SQUAD)


def player_of(document: Document, place: int) -> Section[Any]:
    return Section(document, ("players", place), kinds_of(document).player)


def skills_of(document: Document, place: int) -> Section[Any]:
    return Section(document, ("players", place, "skills"), kinds_of(document).skills)


def squad_of(document: Document) -> Squad:
    """Raises an InputError if the roster cannot be read."""
    written = pairs_at(document, ("players",))
    players = {
        place: player_of(document, place)
        .read()
        .model_copy(update={"skills": skills_of(document, place).read()})
        for place in range(1, kinds_of(document).most + 1)
        if str(place) in written
    }
    if document.sport is SOCCER:
        return dict(enumerate(_footballers(players), 1))
    members = basketball.squad(
        str(path_of(document, ROSTERS, roster_of(document) or _LEAGUE)), players
    )
    places = sorted({*range(1, len(members) + 1), *players})
    while len(places) > len(members):  # `players` has left a gap after the roster's end
        places.remove(max(place for place in places if place not in players))
    return dict(zip(places, members, strict=True))


def _footballers(players: Mapping[int, Any]) -> Iterator[Member]:
    people, ratings = soccer.squad(SoccerStrategy.model_construct(players=players), five=False)
    for person, rating in zip(people, ratings, strict=True):
        skills = {key: float(getattr(rating, key)) for key in soccer_parts.Skills.model_fields}
        yield Member(person.name, person.number, person.height, Hand(person.left_handed), skills)


def roster_of(document: Document) -> str | None:
    name = document.get("roster")
    return name if isinstance(name, str) else None


def place_of(word: Any, squad: Squad) -> int | None:
    """Of the one player who answers to this shirt number or name."""
    found = basketball.answering_to(str(word), list(squad.values()))
    return list(squad)[found[0]] if len(found) == 1 else None


def parsed(read: Callable[[str], Any], text: str) -> Any:
    """By a reader of a roster's cells. None for no text."""
    try:
        return read(text.strip()) if text.strip() else None
    except ValueError as error:
        raise InputError(str(error)) from None


def set_name(document: Document, place: int, text: str) -> None:
    """In this and the next three, no text gives back what is inherited."""
    with _still_meaning_the_same_men(document):
        player_of(document, place).set("name", text.strip() or None)


def set_number(document: Document, place: int, text: str) -> None:
    number = parsed(roster_cells.number, text)
    for other, member in squad_of(document).items():
        if other != place and member.number == number:
            raise InputError(f"{member.name} wears {number}. Give him another number first.")
    with _still_meaning_the_same_men(document):
        player_of(document, place).set("number", number)


def set_height(document: Document, place: int, text: str) -> None:
    with _still_meaning_the_same_men(document):
        player_of(document, place).set("height", parsed(_height, text))


def set_skill(document: Document, place: int, skill: str, text: str) -> None:
    """Out of 100."""
    with _still_meaning_the_same_men(document):
        skills_of(document, place).set(skill, parsed(_out_of_100, text))


def set_limb(document: Document, place: int, side: Hand) -> None:
    player, limb = player_of(document, place), kinds_of(document).limb
    with _still_meaning_the_same_men(document):
        player.set(limb, None)
        inherited = squad_of(document).get(place)
        if inherited is None or inherited.hand != side:
            player.set(limb, side)


def add_player(document: Document) -> None:
    squad, most = squad_of(document), kinds_of(document).most
    free = [place for place in range(1, most + 1) if place not in squad]
    if not free:
        raise InputError(f"A team has {most} players at most.")
    worn = {member.number for member in squad.values()}
    number = min(set(range(1, most + 1)) - worn)
    document.put(("players", free[0]), {"name": f"Reserve {free[0]}", "number": number})


def reset_player(document: Document, place: int) -> str:
    """To what the roster says. One who is not on the roster leaves."""
    with _still_meaning_the_same_men(document):
        clear(document, ("players", place))
    return "Cleared all that this strategy said of him. Ctrl+Z brings it back."


def set_roster(document: Document, name: str | None) -> None:
    """Raises an InputError if it cannot be read."""
    if name is not None:
        read_roster(path_of(document, ROSTERS, name))
    with _still_meaning_the_same_men(document):
        document.put(("roster",), name)


def _height(text: str) -> float:
    try:
        return roster_cells.height(text)
    except ValueError:
        low, high = roster_cells.SHORTEST, roster_cells.TALLEST
        raise ValueError(f"Write a height from {low} to {high} m, as 1.98, 198 or 6'6\".") from None


def _out_of_100(text: str) -> float:
    is_share = text.startswith(("0.", "0,", "."))  # as a file has it
    try:
        return roster_cells.skill(text if is_share else text.removesuffix("%") + "%")
    except ValueError:
        raise ValueError("Write 0 to 100, where 50 is an average professional.") from None


@contextmanager
def _still_meaning_the_same_men(document: Document) -> Iterator[None]:
    """Whatever names a player follows him to his new name or number, or goes when he does."""
    try:
        before = squad_of(document)
    except InputError:
        before = {}
    yield
    after = squad_of(document)

    def follow(word: Any) -> Any:
        place = place_of(word, before)
        if place is None or place == place_of(word, after):
            return word
        return str(after[place].number) if place in after else None

    def follow_shirt(word: Any) -> Any:
        # A condition that lost its test would hold at times when it was not meant to.
        return word if shirt_number(word) is None else follow(word) or word

    for at in (STARTERS_AT, MINUTES_AT, MATCH_UPS_AT):
        _rename(document, at, follow)
    for place in _places_of_shirts(document):
        _rename(document, place, follow_shirt)


def _places_of_shirts(document: Document) -> Iterator[tuple[str, ...]]:
    yield "communication", "players"
    for phase in pairs_at(document, ("phases",)):
        for at in (("phases", phase, "when"), ("phases", phase, "until")):
            keys = pairs_at(document, at)
            yield from ((*at, key) for key in keys if key.replace("_", " ") in _SHIRT_TESTS)


def _rename(document: Document, at: tuple[str, ...], follow: Callable[[Any], Any]) -> None:
    old = document.get(*at)
    if isinstance(old, dict):
        new: Any = {word: item for key, item in old.items() if (word := follow(key))}
    elif isinstance(old, list):
        new = [follow(word) for word in old]
        new = None if new.count(None) > old.count(None) else new
    else:
        new = old and follow(old)
    if new != old and new:
        document.put(at, new)
    elif new != old:
        clear(document, at)
