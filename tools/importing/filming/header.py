"""Who played: plain names, heights and kits for whatever the source does not say."""

import math
import re

from sim_core.errors import InputError
from sim_core.kits import clashes, opposite_of
from sim_core.recording.frames import AWAY, HOME, OFFICIALS
from sim_core.recording.header import Header, Person, Side
from sim_core.recording.nameless import plain_name
from tools.importing.tracking import MOST_PEOPLE, PERIOD_S, Player, Team, Tracking

_RULES = {"basketball": "nba", "soccer": "ifab"}
_PERIODS = {"basketball": 4, "soccer": 2}
_HEIGHTS = {"basketball": (1.88, 2.1), "soccer": (1.72, 1.9)}  # m: the shortest and the tallest
_KEEPERS_HEIGHTS = (1.86, 1.95)
_NAMES = {HOME: "Home", AWAY: "Away"}
_SHIRTS = {HOME: ("#f4f6f8", "#c8202c"), AWAY: ("#c8202c", "#1c3faa", "#f4f6f8")}
_SHORT_NAME_LETTERS = 3
_GOLDEN = (math.sqrt(5) - 1) / 2  # its multiples spread evenly


def header_of(tracking: Tracking) -> Header:
    if not 0 < len(tracking.cast) <= MOST_PEOPLE:
        raise InputError(
            f"The match has {len(tracking.cast)} people, and a recording holds 1 to {MOST_PEOPLE}. "
            "Check that its files are all of one match."
        )
    sport = tracking.sport or "soccer"
    rules = tracking.rules or _RULES[sport]
    home_shirt = tracking.home.shirt or _plain_shirt(HOME, tracking.away.shirt)
    away_shirt = tracking.away.shirt
    if not away_shirt or clashes(home_shirt, away_shirt):
        away_shirt = _plain_shirt(AWAY, home_shirt)
    home, away = _side(tracking.home, HOME, home_shirt), _side(tracking.away, AWAY, away_shirt)
    if home.short_name == away.short_name:
        home, away = (
            side.model_copy(update={"short_name": _NAMES[team].upper()})
            for team, side in enumerate((home, away))
        )
    return Header.model_validate(
        {
            "sport": sport,
            "rules": rules,
            "seed": 0,
            "periods": _PERIODS[sport],
            "period_length": tracking.period_length or PERIOD_S[rules],
            "home": home,
            "away": away,
            "cast": [_person(player, sport) for player in tracking.cast],
            "origin": tracking.origin or "tracking data",
            "lines": tracking.lines,
            "scale": tracking.scale,
        }
    )


def _plain_shirt(team: int, against: str | None) -> str:
    if against is None:
        return _SHIRTS[team][0]
    distinct = (shirt for shirt in _SHIRTS[team] if not clashes(shirt, against))
    return next(distinct, opposite_of(against))


def _side(known: Team, team: int, shirt: str) -> Side:
    short_name = known.short_name or _shortened(known.name) or _NAMES[team].upper()
    name = known.name or known.short_name or _NAMES[team]
    return Side(name=name, short_name=short_name, shirt=shirt, trim=opposite_of(shirt))


def _shortened(name: str) -> str:
    """From its first real word: "1. FC Köln" is KÖL."""
    words = re.findall(r"[^\W_]+", name)
    word = next((word for word in words if len(word) > _SHORT_NAME_LETTERS), "".join(words))
    return (word if word.title() in _NAMES.values() else word[:_SHORT_NAME_LETTERS]).upper()


def _person(player: Player, sport: str) -> Person:
    shortest, tallest = _KEEPERS_HEIGHTS if player.goalkeeper else _HEIGHTS[sport]
    share = (player.number + player.team / 2) * _GOLDEN % 1.0
    return Person(
        team=player.team,
        number=player.number,
        name=player.name or ("Referee" if player.team == OFFICIALS else plain_name(player.number)),
        height=player.height or round(shortest + share * (tallest - shortest), 2),
        goalkeeper=bool(player.goalkeeper),
    )
