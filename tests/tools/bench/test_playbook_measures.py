"""The measures of a playbook mean what docs/playbooks.md says."""

import numpy as np
import pytest

from sim_core.recording.events import Foul, Kind, PlayEnd
from sim_core.recording.frames import AWAY, HOME
from strategies.compile import compile_team
from strategies.load import load_strategy, strategy_warnings
from tools.bench.playbooks import LONG_TWOS
from tools.bench.possessions import Happening, possessions
from tools.bench.variants import taller, without_screens
from tools.estimates import mean, per_hundred


def at(time, kind, team=HOME, detail=0, value=0):
    return time, kind, team, detail, value


def shot(time):
    return at(time, Kind.SHOT, value=2)


def ended(how):
    return at(12, Kind.PLAY_END, detail=how)


def read(*events):
    return possessions(np.array(list(events), [(name, float) for name in Happening._fields]))


ENDINGS = {
    "the drawn shot": ([shot(12), ended(PlayEnd.COMPLETED)], True),
    "a read": ([ended(PlayEnd.READ), shot(14)], True),
    "a shooting foul": ([ended(PlayEnd.WHISTLE), at(12, Kind.FOUL, AWAY, Foul.SHOOTING, 2)], True),
    "a foul in the bonus": ([at(12, Kind.FOUL, AWAY, Foul.PERSONAL, 2)], False),
    "long after a read": ([ended(PlayEnd.READ), shot(16)], False),
    "after a failure": ([ended(PlayEnd.FAILED), shot(13)], False),
    "a loose ball": ([ended(PlayEnd.READ), at(13, Kind.DEFLECTION, AWAY), shot(14)], False),
    "a put-back": ([shot(12), ended(PlayEnd.COMPLETED), at(13, Kind.REBOUND), shot(14)], False),
    "a turnover": ([at(12, Kind.TURNOVER)], False),
}


@pytest.mark.parametrize(("ending", "counts"), ENDINGS.values(), ids=ENDINGS)
def test_what_counts_as_a_shot_from_a_play(ending, counts):
    (possession,) = read(at(0, Kind.THROW_IN), at(8, Kind.PLAY_START), *ending)
    assert possession.from_play is counts


@pytest.mark.parametrize(
    ("won_by", "seconds", "is_break"),
    [(Kind.STEAL, 4, True), (Kind.REBOUND, 9, False), (Kind.THROW_IN, 4, False)],
)
def test_a_break_is_a_quick_shot_from_a_live_ball(won_by, seconds, is_break):
    theirs, ours = read(at(-1, Kind.PASS, AWAY), at(0, won_by), shot(seconds))
    assert (theirs.team, ours.team, ours.is_break) == (AWAY, HOME, is_break)


def test_intervals_are_students():
    assert str(mean([1, 2, 3, 4, 5])) == "3.0 ± 2.0"
    assert str(per_hundred([1, 2, 3, 4, 5], [10] * 5)) == "30.0 ± 19.6"


def test_the_experiments_change_what_they_say():
    drawn = load_strategy("pick-and-roll")
    steps = without_screens(drawn).transitions
    assert not any(
        leg.screen or leg.hold for s in steps for legs in s.paths.values() for leg in legs
    )
    before, after = (compile_team(each).people for each in (drawn, taller(drawn, 0.08, "nba")))
    assert [each.height + 0.08 for each in before] == pytest.approx([each.height for each in after])
    assert strategy_warnings(LONG_TWOS) == []
