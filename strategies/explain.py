"""The plays that a strategy offers from a map, and how likely the planner is to call each.

It runs the match's own selection kernels, as plain Python, so nothing is compiled.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from sim_core.errors import InputError
from sim_core.luck import Luck, seed_luck
from sim_core.planning.plan import Play
from sim_core.planning.playbook import Playbook
from sim_core.planning.plays import long_term_share, next_play, read_play, start_listing
from sim_core.planning.repertoire import starts_plays
from sim_core.planning.scratch import Scratch
from sim_core.planning.selection import TOO_MANY, scout, total_score, wander
from sim_core.records import blank
from strategies.load import load_strategy
from strategies.parts import Transition
from strategies.phases import DEFAULT
from strategies.playbook import compile_playbook, playable_transitions
from strategies.problems import quoted, suggestion
from strategies.repertoire import phase_names
from strategies.schema import Strategy
from strategies.subgraph import reached_from
from strategies.unpacking import unpacked

SAMPLES = 20  # plays drawn from a graph that has too many to list
MOST_LISTED = 20_000  # plays; the openings that come after so many are sampled
_FAILED_LISTING = 1000  # plays that could have been listed in the time lost on too many


@dataclass(frozen=True)
class PlayOdds:
    maps: tuple[str, ...]
    transitions: tuple[str, ...]
    factors: tuple[float, ...]  # (1 - risk) × reward, for each transition
    score: float  # their product
    short_term: float  # the probability at experience 0
    long_term: float  # and at experience 1
    probability: float


@dataclass(frozen=True)
class Option:
    """A way on that is never called, but taken at its map when its condition holds."""

    at: str
    when: str
    transition: str
    to: str

    def __str__(self) -> str:
        return f"at {self.at}, if {self.when}: {self.transition} > {self.to}"


@dataclass(frozen=True)
class Choice:
    """All plays from one map in the file's order, or if not `exact`, a sample of them."""

    start: str
    experience: float
    exact: bool
    plays: tuple[PlayOdds, ...]
    options: tuple[Option, ...]  # those that these plays, or their options, can come to


def explain_plays(
    strategy: Strategy | str | Path,
    start: str | None = None,
    experience: float | None = None,
    phase: str | None = None,
) -> list[Choice]:
    """The choice at the map `start`, or at each opening, with the strategy's experience or this, in
    that phase or with the whole playbook."""
    if not isinstance(strategy, Strategy):
        strategy = load_strategy(strategy)
    book, names = unpacked(compile_playbook(strategy)), list(strategy.maps)
    if experience is not None:
        if not 0.0 <= experience <= 1.0:
            raise InputError(f"The experience cannot be {experience:g}. Give 0 to 1.")
        book.experience = experience
    if start is not None and start not in names:
        mend = suggestion(start, names) if names else "Draw some under `maps`."
        raise InputError(f"{quoted(strategy.name)} has no map called {quoted(start)}. {mend}")
    bars = _bars(strategy, phase)
    starts = _openings(book, bars) if start is None else [names.index(start)]
    transitions = playable_transitions(strategy)
    choices, room = [], MOST_LISTED
    for index in starts:
        choices.append(choice := _choice(book, transitions, index, names[index], bars, room > 0))
        room -= len(choice.plays) if choice.exact else _FAILED_LISTING
    return choices


def explainer_of(strategy: Strategy) -> Callable[[int], Choice]:
    """The choice at any map, by its place in the file, with the playbook compiled only once."""
    book, names = unpacked(compile_playbook(strategy)), list(strategy.maps)
    transitions = playable_transitions(strategy)
    return lambda start: _choice(book, transitions, start, names[start], bars=0, may_list=True)


def _bars(strategy: Strategy, phase: str | None) -> int:
    if phase is None or phase == DEFAULT:
        return 0
    if phase not in (names := phase_names(strategy)):
        mend = suggestion(phase, names) if names else "Write one under `phases`."
        raise InputError(f"{quoted(strategy.name)} has no phase called {quoted(phase)}. {mend}")
    return 1 << names.index(phase)


def _openings(book: Playbook, bars: int) -> list[int]:
    starts = [index for index in range(book.map_count) if starts_plays(book, index, bars)]
    return [index for index in starts if book.maps[index].opening] or starts


def _choice(
    book: Playbook, transitions: list[Transition], start: int, name: str, bars: int, may_list: bool
) -> Choice:
    scratch, luck = unpacked(blank(Scratch)), blank(Luck)
    seed_luck(luck, 1, 0)
    scratch.bars = bars
    total = total_score(book, start, scratch) if may_list else TOO_MANY
    exact = bool(total != TOO_MANY)
    if not exact:
        total = scout(book, start, luck, scratch)
    ends = _every_end(book, start, scratch) if exact else _some_ends(book, start, luck, scratch)
    plays = [_odds(book, transitions, scratch, total) for _ in ends]
    if not exact:
        plays = sorted(dict.fromkeys(plays), key=lambda play: -play.probability)
    in_use = transitions
    if bars:
        in_use = [step for i, step in enumerate(transitions) if not book.transitions[i].bars & bars]
    return Choice(name, float(book.experience), exact, tuple(plays), _options(in_use, name))


def _options(transitions: list[Transition], start: str) -> tuple[Option, ...]:
    reached = reached_from({start}, (step for step in transitions if step.shot is None))
    return tuple(
        Option(step.origin, str(step.when), step.title, step.destination)
        for step in transitions
        if step.when and step.origin in reached
    )


def _every_end(book: Playbook, start: int, scratch: Scratch) -> Iterator[None]:
    start_listing(book, start, scratch)
    while next_play(book, scratch):
        yield


def _some_ends(book: Playbook, start: int, luck: Luck, scratch: Scratch) -> Iterator[None]:
    for sample in range(SAMPLES):
        wander(book, start, luck, scratch, sample < SAMPLES * book.experience)
        yield


def _odds(
    book: Playbook, transitions: list[Transition], scratch: Scratch, total: float
) -> PlayOdds:
    """Of the play at whose end `scratch` stands."""
    play = unpacked(blank(Play))
    read_play(book, scratch, total, play)
    steps = play.steps[: play.step_count]
    return PlayOdds(
        maps=(transitions[steps[0]].origin, *(transitions[step].destination for step in steps)),
        transitions=tuple(transitions[step].title for step in steps),
        factors=tuple(float(book.transitions[step].score) for step in steps),
        score=float(play.score),
        short_term=float(scratch.forks[scratch.depth].short_term),
        long_term=float(long_term_share(play.score, total)),
        probability=float(play.probability),
    )
