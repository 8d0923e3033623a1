"""Choosing a play at random, the better ones more often (Otranto 4.1.2).

The choice is exact wherever the plays can be listed within MAX_LOOKS. In a denser graph the
short-term choice is still exact, and the long-term one is made among SCOUTS plays drawn by
their prospects and weighted to undo that guidance (sampling-importance resampling).
"""

from sim_core.kernel import kernel
from sim_core.luck import Luck, chance, uniform
from sim_core.planning.limits import MAX_STEPS
from sim_core.planning.plan import Play
from sim_core.planning.playbook import NO_SHOT, Playbook
from sim_core.planning.plays import (
    is_complete,
    is_open,
    next_play,
    read_play,
    start_listing,
    take_step,
)
from sim_core.planning.repertoire import ways_on
from sim_core.planning.scratch import Scratch

MAX_LOOKS = 30_000  # maps and transitions examined in listing the plays from one map
SCOUTS = 16
TOO_MANY = -1.0


@kernel
def choose_play(book: Playbook, start_map: int, luck: Luck, scratch: Scratch, play: Play) -> None:
    """Fill `play` with a play from `start_map`; it has no steps if no transition leaves there."""
    total = total_score(book, start_map, scratch)
    # Choosing the method by experience blends the two methods' probabilities.
    long_term = chance(luck, book.experience)
    if total == TOO_MANY:
        total = scout(book, start_map, luck, scratch)
        if long_term:
            _retrace(book, start_map, scratch, scratch.candidate)
    elif long_term and total > 0.0:
        _list_until(book, start_map, scratch, uniform(luck) * total)
    if not long_term or total == 0.0:
        wander(book, start_map, luck, scratch, False)
    read_play(book, scratch, total, play)


@kernel
def choose_sequel(book: Playbook, option: int, luck: Luck, scratch: Scratch, play: Play) -> None:
    """Fill `play` with an option, and unless that shoots, a play from where it leads."""
    transition = book.transitions[option]
    play.step_count, play.score, play.probability = 0, 1.0, 1.0
    if transition.shot == NO_SHOT:
        choose_play(book, transition.destination, luck, scratch, play)
    play.step_count = min(play.step_count + 1, MAX_STEPS)
    for step in range(play.step_count - 1, 0, -1):
        play.steps[step] = play.steps[step - 1]
    play.steps[0] = option
    play.score *= transition.score


@kernel
def total_score(book: Playbook, start_map: int, scratch: Scratch) -> float:
    """The sum of the scores of all plays from a map, or TOO_MANY."""
    total = 0.0
    start_listing(book, start_map, scratch)
    while next_play(book, scratch):
        if scratch.looks > MAX_LOOKS:
            return TOO_MANY
        total += scratch.forks[scratch.depth].score
    return total


@kernel
def scout(book: Playbook, start_map: int, luck: Luck, scratch: Scratch) -> float:
    """Leave a long-term choice in `scratch.candidate`; returns an estimate of the total score."""
    weights = 0.0
    for _ in range(SCOUTS):
        odds = wander(book, start_map, luck, scratch, True)
        weight = scratch.forks[scratch.depth].score / odds
        weights += weight
        if chance(luck, weight / weights):
            read_play(book, scratch, weights, scratch.candidate)
    return weights / SCOUTS


@kernel
def _list_until(book: Playbook, start_map: int, scratch: Scratch, mark: float) -> None:
    """Stop at the first play that brings the running total of scores to `mark`."""
    running = 0.0
    start_listing(book, start_map, scratch)
    while next_play(book, scratch):
        running += scratch.forks[scratch.depth].score
        if running >= mark:
            return


@kernel
def _retrace(book: Playbook, start_map: int, scratch: Scratch, play: Play) -> None:
    start_listing(book, start_map, scratch)
    for step in range(play.step_count):
        take_step(book, scratch, play.steps[step])


@kernel
def wander(book: Playbook, start_map: int, luck: Luck, scratch: Scratch, guided: bool) -> float:
    """Build a play one random step at a time, by each step's own score or `guided` by what lies
    beyond it. Returns the probability of building that one."""
    odds = 1.0
    start_listing(book, start_map, scratch)
    while not is_complete(scratch):
        ways = ways_on(book, scratch.forks[scratch.depth].map)
        total = 0.0
        for index in ways:
            total += _appeal(book, scratch, index, guided)
        mark, running = uniform(luck) * total, 0.0
        for index in ways:
            appeal = _appeal(book, scratch, index, guided)
            running += appeal
            if running >= mark:
                odds *= appeal / total
                take_step(book, scratch, index)
                break
    return odds


@kernel
def _appeal(book: Playbook, scratch: Scratch, transition_index: int, guided: bool) -> float:
    transition = book.transitions[transition_index]
    if not is_open(transition, scratch):
        return 0.0
    if guided and transition.shot == NO_SHOT:
        return transition.score * book.maps[transition.destination].prospect[scratch.depth + 1]
    return transition.score
