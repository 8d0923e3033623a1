"""The plays from a map, listed one at a time.

A play follows transitions until it shoots, has MAX_STEPS of them, or could only go on to a map
that it has been in.
"""

from sim_core.kernel import kernel
from sim_core.planning.limits import MAX_STEPS
from sim_core.planning.plan import Play
from sim_core.planning.playbook import NO_SHOT, Playbook, Transition
from sim_core.planning.repertoire import is_callable, ways_on
from sim_core.planning.scratch import Scratch


@kernel
def start_listing(book: Playbook, start_map: int, scratch: Scratch) -> None:
    """Stand at `start_map` with no step taken."""
    for index in range(book.map_count):
        scratch.visited[index] = 0
    scratch.depth, scratch.looks = 0, 0
    fork = scratch.forks[0]
    fork.map, fork.score, fork.short_term = start_map, 1.0, 1.0
    _arrive(book, scratch, False)


@kernel
def next_play(book: Playbook, scratch: Scratch) -> bool:
    """Move on to the end of the next play; False when there are no more."""
    while scratch.depth >= 0:
        fork = scratch.forks[scratch.depth]
        here = book.maps[fork.map]
        if fork.onward == 0.0 or fork.next == here.first_transition + here.transition_count:
            scratch.visited[fork.map] = 0
            scratch.depth -= 1
        elif not is_open(book.transitions[fork.next], scratch):
            fork.next += 1
        else:
            take_step(book, scratch, fork.next)
            if is_complete(scratch):
                return True
    return False


@kernel
def is_open(transition: Transition, scratch: Scratch) -> bool:
    """Whether the play so far may go on by it."""
    return not scratch.visited[transition.destination] and is_callable(transition, scratch.bars)


@kernel
def take_step(book: Playbook, scratch: Scratch, transition_index: int) -> None:
    transition = book.transitions[transition_index]
    before = scratch.forks[scratch.depth]
    before.next = transition_index + 1
    scratch.depth += 1
    after = scratch.forks[scratch.depth]
    after.map = transition.destination
    after.score = before.score * transition.score
    after.short_term = before.short_term * transition.score / before.onward
    _arrive(book, scratch, transition.shot != NO_SHOT or scratch.depth == MAX_STEPS)


@kernel
def is_complete(scratch: Scratch) -> bool:
    return scratch.forks[scratch.depth].onward == 0.0


@kernel
def read_play(book: Playbook, scratch: Scratch, total_score: float, play: Play) -> None:
    """Copy out the play at whose end we stand. `total_score` is that of all plays from its
    start, by which long-term planning divides."""
    end = scratch.forks[scratch.depth]
    play.step_count = scratch.depth
    for step in range(scratch.depth):
        play.steps[step] = scratch.forks[step].next - 1
    play.score = end.score
    long_term = long_term_share(end.score, total_score)
    play.probability = (1.0 - book.experience) * end.short_term + book.experience * long_term


@kernel
def long_term_share(score: float, total_score: float) -> float:
    return score / max(total_score, score)  # an estimated total may fall short


@kernel
def _arrive(book: Playbook, scratch: Scratch, last: bool) -> None:
    fork = scratch.forks[scratch.depth]
    here = book.maps[fork.map]
    scratch.visited[fork.map] = 1
    fork.next, fork.onward = here.first_transition, 0.0
    scratch.looks += 1
    if last:
        return
    scratch.looks += here.transition_count
    for index in ways_on(book, fork.map):
        transition = book.transitions[index]
        if is_open(transition, scratch):
            fork.onward += transition.score
