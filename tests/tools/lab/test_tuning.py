"""Risks and rewards learned from matches, and the file that they are written to."""

import pytest

import sideline
from sim_core.errors import InputError
from sim_core.recording.drawings import Drawings, MapDrawing, TransitionDrawing
from strategies.bundled import DEFENCES
from strategies.load import load_strategy
from tests.tools.lab.test_comparing import HEAVE
from tools.lab.estimating import Evidence
from tools.lab.sheets import tuning_sheets
from tools.lab.uses import FATES, Use
from tools.trials.outcome import Fate

INVERTED = HEAVE.replace("Arc: {reward: 0.5", "Arc: {reward: 0.05") + (
    "defence:\n  table: my table.csv  # as we practised\n"
)


def test_tuning_repairs_an_inverted_playbook_and_keeps_the_coachs_words(tmp_path):
    (original := tmp_path / "mine.yaml").write_text(INVERTED)
    (tmp_path / "my table.csv").write_bytes(DEFENCES.find("man-to-man").read_bytes())
    (tmp_path / "new").mkdir()
    tuned = sideline.tune(original, out=tmp_path / "new/a.yaml", matches=10, minutes=1, jobs=1)
    new = load_strategy(tuned.path)
    maps, (pull_up, heave) = new.maps, new.transitions
    assert maps["Arc"].reward > 0.5 and pull_up.risk < 0.3 < 0.7 < heave.risk
    assert tuned.gain.interval[0] > 0
    assert [each.new for each in tuned.rewards] == [each.reward for each in maps.values()]
    assert "# as we practised" in tuned.path.read_text() and original.read_text() == INVERTED
    assert "The gain is real" in str(list(tuning_sheets(tuned))[-1])


def test_only_a_failure_counts_against_a_transition():
    steps = [TransitionDrawing(origin=n, destination=n + 1) for n in range(3)]
    evidence = Evidence(Drawings(maps=[MapDrawing(ball=0)] * 4, transitions=steps))
    for fate, done in [(Fate.COMPLETED, 2), (Fate.READ, 1), (Fate.CUT_OUT, 1)] * 300:
        evidence.add(Use(0, 0.0, (0, 1), done, FATES.index(fate), 1, done, 0, 0))
    first, second, untried = evidence.risks()
    assert (first, second) == pytest.approx((0, 0.5), abs=0.01) and untried is None
    assert [visits.count for visits in evidence.points] == [900, 900, 300, 0]
    assert evidence.rewards()[1] < evidence.rewards()[2] == 1 and evidence.rewards()[3] is None


def test_bad_input_is_refused_before_any_match(tmp_path):
    (original := tmp_path / "mine.yaml").write_text(HEAVE)
    with pytest.raises(InputError, match="is the strategy itself"):
        sideline.tune(original, out=original)
    with pytest.raises(InputError, match="nothing to tune"):
        sideline.tune("bundesliga", out=tmp_path / "new.yaml")
