"""A basketball strategy with one thing changed, for an experiment."""

from sim_core.basketball.defending.defence_plan import Scheme
from strategies.basketball.parts import BasketballPlayer
from strategies.basketball.squad import squad
from strategies.parts import Leg
from strategies.schema import BasketballStrategy


def without_screens(strategy: BasketballStrategy) -> BasketballStrategy:
    """The screeners run the same paths, but never stop to set themselves."""
    transitions = []
    for step in strategy.transitions:
        paths = {role: [_unset(leg) for leg in legs] for role, legs in step.paths.items()}
        transitions.append(step.model_copy(update={"paths": paths}))
    return strategy.model_copy(update={"transitions": transitions})


def _unset(leg: Leg) -> Leg:
    return leg.model_copy(update={"screen": None, "hold": 0.0}) if leg.screen else leg


def in_a_zone(strategy: BasketballStrategy) -> BasketballStrategy:
    defence = strategy.defence.model_copy(update={"scheme": Scheme.ZONE})
    return strategy.model_copy(update={"defence": defence})


def taller(strategy: BasketballStrategy, metres: float, rules: str) -> BasketballStrategy:
    """The bench too."""
    players = {}
    for place, member in enumerate(squad(strategy.roster or rules, strategy.players), 1):
        player = strategy.players.get(place, BasketballPlayer())
        players[place] = player.model_copy(update={"height": member.height + metres})
    return strategy.model_copy(update={"players": players})
