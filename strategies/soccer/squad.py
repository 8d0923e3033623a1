"""Who plays where, with a default for whatever the file leaves out."""

from collections.abc import Mapping
from itertools import count

from sim_core.recording.frames import HOME
from sim_core.recording.header import Person
from sim_core.records import filled
from sim_core.soccer import team_sheet
from sim_core.soccer.team_sheet import Rating
from strategies.schema import SoccerStrategy
from strategies.soccer.formations import KEEPER, Place, nearest_places, places
from strategies.soccer.parts import SoccerPlayer, Tactics
from strategies.values import Hand

_DEFAULT_SQUAD = (  # name and height in metres
    ("Gus Goalmouth", 1.90),
    ("Ollie Overlap", 1.78),
    ("Stan Stopper", 1.88),
    ("Sid Sweeper", 1.87),
    ("Theo Touchline", 1.78),
    ("Wilf Wingplay", 1.79),
    ("Andy Anchorman", 1.82),
    ("Pablo Playmaker", 1.79),
    ("Nico Nutmeg", 1.76),
    ("Tom Targetman", 1.87),
    ("Pete Poacher", 1.80),
    ("Barry Backline", 1.86),
    ("Eddie Engineroom", 1.81),
    ("Ozzie Onetwo", 1.77),
    ("Sam Supersub", 1.84),
    ("Vic Volley", 1.80),
)


def squad(strategy: SoccerStrategy, five: bool) -> tuple[tuple[Person, ...], tuple[Rating, ...]]:
    """In role order. Five-a-side takes the starters whose places are nearest to its own."""
    everyone = _people(strategy.players)
    picked = list(range(len(everyone)))
    if five:
        small = places(strategy.tactics.five_a_side, with_ball=True)
        large = places(strategy.tactics.formation, with_ball=True)
        picked = [0, *(index + 1 for index in nearest_places(small, large))]
    cast, ratings = [], []
    for index in picked:
        person, player = everyone[index], strategy.players.get(index + 1, SoccerPlayer())
        left, skills = player.foot == Hand.LEFT, player.skills.model_dump()
        update = {"left_handed": left, "goalkeeper": index + 1 == KEEPER}
        cast.append(person.model_copy(update=update))
        ratings.append(
            filled(Rating, height=person.height, number=person.number, left_footed=left, **skills)
        )
    return tuple(cast), tuple(ratings)


def in_formation(lender: SoccerStrategy, tactics: Tactics) -> dict[int, SoccerPlayer]:
    """Another strategy's squad, each starter in the place of these tactics nearest to his own."""
    everyone = _people(lender.players)
    wanted, held = (places(each.formation, with_ball=True) for each in (tactics, lender.tactics))
    starters = [0, *(index + 1 for index in nearest_places(wanted, held))]
    lent = {}
    for place, index in enumerate([*starters, *range(len(starters), len(everyone))], 1):
        who = everyone[index].model_dump(include={"name", "number", "height"})
        lent[place] = lender.players.get(index + 1, SoccerPlayer()).model_copy(update=who)
    return lent


def _people(players: Mapping[int, SoccerPlayer]) -> list[Person]:
    """In role order, with the default squad's names and heights for those left out."""
    taken = {player.number for player in players.values()}
    found = []
    for role, (name, height) in enumerate(_DEFAULT_SQUAD, 1):
        player = players.get(role, SoccerPlayer())
        number = player.number
        if number is None:
            number = next(free for free in count(role) if free not in taken)
            taken.add(number)
        name, height = player.name or name, player.height or height
        found.append(Person(team=HOME, number=number, name=name, height=height))
    return found


def compile_tactics(tactics: Tactics, five: bool) -> team_sheet.Tactics:
    dials = tactics.model_dump(exclude={"formation", "without_ball", "five_a_side", "line"})
    record = filled(team_sheet.Tactics, line_height=tactics.line, **dials)
    for role, (attack, defence) in enumerate(zip(*_shapes(tactics, five), strict=True), 1):
        record.with_ball[role].depth, record.with_ball[role].side = attack
        record.without_ball[role].depth, record.without_ball[role].side = defence
    return record


def _shapes(tactics: Tactics, five: bool) -> tuple[list[Place], list[Place]]:
    """With the ball and without it."""
    formation = tactics.five_a_side if five else tactics.formation
    second = formation if five else tactics.without_ball or formation
    attack, defence = places(formation, with_ball=True), places(second, with_ball=False)
    if isinstance(second, str):  # a drawn one says itself who goes where
        defence = [defence[index] for index in nearest_places(attack, defence)]
    return attack, defence
