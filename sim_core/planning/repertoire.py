"""The part of the graph that is in use (Otranto 3.1.3): what is not barred, by the team's phase
or by what the caller does not know."""

from sim_core.kernel import kernel
from sim_core.luck import Luck, uniform
from sim_core.planning.playbook import Cue, Playbook, Transition


@kernel
def is_callable(transition: Transition, bars: int) -> bool:
    """An option is never called: it is taken when its cue comes."""
    return transition.cue == Cue.NONE and (transition.bars & bars) == 0


@kernel
def is_option(transition: Transition, bars: int) -> bool:
    return transition.cue != Cue.NONE and (transition.bars & bars) == 0


@kernel
def ways_on(book: Playbook, map_index: int) -> range:
    drawing = book.maps[map_index]
    return range(drawing.first_transition, drawing.first_transition + drawing.transition_count)


@kernel
def has_options(book: Playbook, map_index: int, bars: int) -> bool:
    found = False
    for index in ways_on(book, map_index):
        found = found or is_option(book.transitions[index], bars)
    return found


@kernel
def starts_plays(book: Playbook, map_index: int, bars: int) -> bool:
    """An opening with nothing but options does: the team sets up there, and looks."""
    for index in ways_on(book, map_index):
        if is_callable(book.transitions[index], bars):
            return True
    return book.maps[map_index].opening and has_options(book, map_index, bars)


@kernel
def draw_opening(book: Playbook, bars: int, luck: Luck) -> int:
    """Any opening of open play, each as likely as the next. If all are barred, any map that starts
    plays; if there is none, -1."""
    strict = _count_openings(book, bars, True) > 0
    count = _count_openings(book, bars, strict)
    left = int(uniform(luck) * count) if count > 0 else 0
    for index in range(book.map_count):
        if _opens(book, index, bars, strict):
            if left == 0:
                return index
            left -= 1
    return -1


@kernel
def _count_openings(book: Playbook, bars: int, strict: bool) -> int:
    count = 0
    for index in range(book.map_count):
        count += _opens(book, index, bars, strict)
    return count


@kernel
def _opens(book: Playbook, map_index: int, bars: int, strict: bool) -> bool:
    drawing = book.maps[map_index]
    if drawing.restart != 0 or (strict and not drawing.opening):
        return False
    return starts_plays(book, map_index, bars)
