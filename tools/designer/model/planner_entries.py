"""The planner's kernels, compiled for the testers: as plain Python they cannot follow a drag."""

from typing import Annotated

from sim_core.kernel import entry
from sim_core.luck import Luck
from sim_core.planning.matching import match_map
from sim_core.planning.plan import Fit, Play, Script, Situation
from sim_core.planning.playbook import Playbook
from sim_core.planning.plays import next_play, read_play, start_listing
from sim_core.planning.realization import realize
from sim_core.planning.scratch import Scratch
from sim_core.planning.selection import TOO_MANY, choose_play, total_score
from sim_core.records import Record, blank

MOST_LISTED = 4096


class Listing(Record):
    count: int
    plays: Annotated[list[Play], MOST_LISTED]


@entry
def match(book: Playbook, situation: Situation, scratch: Scratch, fit: Fit) -> bool:
    return match_map(book, situation, scratch, fit)


@entry
def choose(book: Playbook, start: int, luck: Luck, scratch: Scratch, play: Play) -> None:
    choose_play(book, start, luck, scratch, play)


@entry
def list_plays(book: Playbook, start: int, scratch: Scratch, listing: Listing) -> bool:
    """False if there are too many."""
    total, listing.count = total_score(book, start, scratch), 0
    if total == TOO_MANY:
        return False
    start_listing(book, start, scratch)
    while next_play(book, scratch):
        if listing.count == MOST_LISTED:
            return False
        read_play(book, scratch, total, listing.plays[listing.count])
        listing.count += 1
    return True


@entry
def write_script(
    book: Playbook, situation: Situation, fit: Fit, play: Play, script: Script
) -> None:
    realize(book, situation, fit, play, script)


def warm_up() -> None:
    """Compile them, or load them from the cache."""
    book, situation, scratch = blank(Playbook), blank(Situation), blank(Scratch)
    situation.set_up_speed, situation.holder = 1.0, -1
    match(book, situation, scratch, blank(Fit))
    choose(book, 0, blank(Luck), scratch, blank(Play))
    list_plays(book, 0, scratch, blank(Listing))
    write_script(book, situation, blank(Fit), blank(Play), blank(Script))
