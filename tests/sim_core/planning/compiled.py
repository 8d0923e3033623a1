"""Entry points, so that the planner's kernels are tested as machine code too."""

from sim_core.kernel import entry
from sim_core.planning.matching import match_map
from sim_core.planning.realization import realize
from sim_core.planning.selection import choose_play


@entry
def compiled_match_map(book, situation, scratch, fit):
    return match_map(book, situation, scratch, fit)


@entry
def choose_plays(book, start_map, luck, scratch, plays):
    for index in range(len(plays)):
        choose_play(book, start_map, luck, scratch, plays[index])


@entry
def compiled_realize(book, situation, fit, play, script):
    realize(book, situation, fit, play, script)
