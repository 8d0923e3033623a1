"""What a strategy's graph says by itself (Otranto 3.2.3)."""

import math
from collections.abc import Iterable
from statistics import geometric_mean

from scipy.stats import entropy

from strategies.explain import Choice
from tools.lab.analysis.findings import Opening, Structure
from tools.lab.analysis.odds import Odds
from tools.lab.analysis.steps import Drawn

_RAREST = 1e-30


def structure_of(drawn: Drawn, odds: Odds) -> Structure:
    def named(maps: Iterable[int]) -> tuple[str, ...]:
        return tuple(drawn.maps[index].name for index in sorted(maps))

    openings = [index for index, picture in enumerate(drawn.maps) if picture.opening]
    callable_from = {step.origin for step in drawn.steps if step.called}
    arrivals = {step.destination for step in drawn.steps if not step.shoots}
    return Structure(
        maps=len(drawn.maps),
        transitions=sum(len(step.transitions) for step in drawn.steps),
        options=sum(step.when is not None for step in drawn.strategy.transitions),
        finishes=named({step.destination for step in drawn.steps if step.shoots}),
        unreachable=named(set(range(len(drawn.maps))) - _reached(drawn, openings)),
        dead_ends=named(arrivals - callable_from),
        openings=tuple(_opening(odds.choice_at(at)) for at in openings if at in callable_from),
    )


def _reached(drawn: Drawn, openings: list[int]) -> set[int]:
    """A shot ends a play, so what lies beyond its map is not reached by it."""
    reached, passed, pending = set(openings), set(openings), list(openings)
    while pending:
        for step in (drawn.steps[index] for index in drawn.leaving[pending.pop()]):
            reached.add(step.destination)
            if not step.shoots and step.destination not in passed:
                passed.add(step.destination)
                pending.append(step.destination)
    return reached


def _opening(choice: Choice) -> Opening:
    chances = [play.probability for play in choice.plays]
    likeliest = max(choice.plays, key=lambda play: play.probability)
    # A sample is drawn by those same chances, so its mean surprise estimates the entropy.
    sampled = geometric_mean(1.0 / max(chance, _RAREST) for chance in chances)
    return Opening(
        map=choice.start,
        plays=len(chances) if choice.exact else None,
        variety=math.exp(entropy(chances)) if choice.exact else sampled,
        likeliest=likeliest.transitions,
        chance=likeliest.probability,
    )
