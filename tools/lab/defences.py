"""A coach's name for the defence that a strategy plays in each of its phases."""

from sim_core.basketball.defending.defence_plan import Scheme
from strategies.basketball.parts import Defence
from strategies.basketball.scheme_words import COVERAGES, SCHEMES
from strategies.named_defences import DEFENCES
from strategies.repertoire import amended
from strategies.schema import BasketballStrategy, SoccerStrategy, Strategy
from strategies.soccer.parts import Tactics

_BLOCKS = ("High press", "Mid block", "Low block")


def defences_of(strategy: Strategy) -> list[str]:
    """By phase, with the default first."""
    if isinstance(strategy, BasketballStrategy):
        changed = (amended(strategy.defence, phase.defence) for phase in strategy.phases.values())
        return [_scheme(defence) for defence in (strategy.defence, *changed)]
    assert isinstance(strategy, SoccerStrategy)
    altered = (amended(strategy.tactics, phase.tactics) for phase in strategy.phases.values())
    return [_block(tactics) for tactics in (strategy.tactics, *altered)]


def _scheme(defence: Defence) -> str:
    scheme, coverage = SCHEMES[defence.scheme].label, COVERAGES[defence.screens].label
    return scheme if defence.scheme == Scheme.ZONE else f"{scheme}, {coverage}"


def _block(tactics: Tactics) -> str:
    """The nearest of those that a coach can call."""

    def distance(name: str) -> float:
        block = DEFENCES["soccer"][name]
        return abs(block["line_height"] - tactics.line) + abs(block["pressing"] - tactics.pressing)

    return min(_BLOCKS, key=distance)
