"""A team's five players, with a default for whatever the file leaves out."""

from sim_core.basketball.rating import Rating
from sim_core.recording.header import Person
from sim_core.records import filled
from strategies.basketball.parts import BasketballPlayer
from strategies.roster import people
from strategies.schema import BasketballStrategy
from strategies.values import Hand

_DEFAULT_PLAYERS = (  # name and height in metres
    ("Perry Pointguard", 1.88),
    ("Sonny Swish", 1.95),
    ("Wally Wingspan", 2.00),
    ("Percy Putback", 2.05),
    ("Cal Centrecourt", 2.11),
)


def line_up(
    strategy: BasketballStrategy, rules: str
) -> tuple[tuple[Person, ...], tuple[Rating, ...]]:
    """In role order."""
    cast, ratings = [], []
    for role, person in enumerate(people(strategy.players, _DEFAULT_PLAYERS), 1):
        player = strategy.players.get(role, BasketballPlayer())
        left, skills = player.hand == Hand.LEFT, player.skills.model_dump()
        cast.append(person.model_copy(update={"left_handed": left}))
        ratings.append(
            filled(
                Rating,
                height=person.height,
                left_handed=left,
                number=person.number,
                minutes=1.0,
                guards=-1,
                **skills,
            )
        )
    return tuple(cast), tuple(ratings)
