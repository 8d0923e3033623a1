import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from sim_core.errors import InputError
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import AWAY, HOME, NOBODY
from tests.tools.detection.passages import NAMES, passage
from tools.bench.detection import measure_real, roughened, spells_in
from tools.detection.scoring import Score, reports_of, scores
from tools.detection.soccer import Settings, detect
from tools.detection.tuning import tune
from tools.importing.cleaning import Cleaning, clean
from tools.importing.tracking import Report
from tools.progress import unwatched

# The ball rolls to h1, who stops it at 1 s and strikes it at 2 s.
OPENING = [(0, 0, 15), (1, 0, 5), (2, 0, 5)]
H1, ACROSS = (-0.4, 5), [*OPENING, (3, 15, 5), (5, 15, 5)]


def story(tracking, **settings):
    happenings = detect(tracking, Settings(**settings)).happenings
    told = [h for h in happenings if h.kind != Kind.DRIBBLE and h.player != NOBODY]
    return " ".join(f"{h.kind.name.lower()}:{NAMES[h.player]}" for h in told[1:])


def only(kind, findings):
    (found,) = [h for h in findings.happenings if h.kind == kind]
    return found


def test_a_pass_is_timed_at_its_release_and_completed_by_the_catch():
    findings = detect(passage(ACROSS, h1=H1, h2=(15.4, 5)))
    sent, catch = only(Kind.PASS, findings), findings.happenings[-1]
    assert (sent.time, sent.player, sent.to_player) == (2.0, 0, 1)
    assert (catch.time, catch.kind, catch.cause) == (3.0, Kind.CATCH, sent)
    assert findings.holder[[40, 60, 100]].tolist() == [0, NOBODY, 1]


def test_an_intercepted_pass_was_meant_for_the_nearest_teammate():
    findings = detect(passage(ACROSS, h1=H1, a1=(15.4, 5), h2=(22, 5), h3=(10, 20)))
    assert only(Kind.PASS, findings).to_player == 1
    assert not any(h.cause for h in findings.happenings)


def test_a_ball_that_rolls_past_a_player_is_not_his():
    assert story(passage(ACROSS, h1=H1, a1=(7, 5.3), h2=(15.4, 5))) == "pass:h1 catch:h2"


def test_a_ball_that_swerves_over_his_head_is_not_his_if_its_height_is_known():
    ball = [*OPENING, (3, 12, 8, 5), (4, 24, 5), (6, 24, 5)]
    over = passage(ball, h1=H1, a1=(12, 8), h2=(24.4, 5))
    assert story(over) == "pass:h1 catch:h2"
    assert ":a1" in story(replace(over, measured_height=False))


def test_a_ball_pushed_ahead_and_caught_up_is_far_but_still_his():
    ball = [*OPENING, (3, 6, 5), (4, 8, 5), (6, 8, 5)]
    findings = detect(passage(ball, h1=[(2, *H1), (4, 7.6, 5)]))
    assert set(findings.holder[25:]) == {0}
    assert findings.far_ball[[40, 75, 120]].tolist() == [False, True, False]


def test_a_ball_lost_within_a_short_way_is_a_tackle():
    ball = [*OPENING, (2.24, 2, 5), (4, 2, 5)]
    robbed = passage(ball, h1=H1, a1=(2.4, 5), h2=(15, 5))
    assert story(robbed) == "tackle:a1 catch:a1"
    assert story(robbed, min_failed_pass=1.0) == "pass:h1 catch:a1"


def test_a_ball_that_glances_off_an_opponent_is_a_deflection():
    ball = [*OPENING, (2.6, 9, 5), (4, 16, 9), (6, 16, 9)]
    glanced = passage(ball, h1=H1, a1=(9, 4.6), h2=(16.4, 9), h3=(20, 5))
    assert story(glanced) == "pass:h1 deflection:a1 catch:h2"


def test_a_pass_that_bounces_off_its_receiver_is_not_completed():
    ball = [*OPENING, (3, 15, 5), (3.6, 15, 10), (5, 15, 11), (6, 15, 11)]
    fumbled = passage(ball, h1=H1, h2=[(3.4, 15.4, 5), (5, 15, 10.6)])
    assert story(fumbled) == "pass:h1 deflection:h2 catch:h2"
    assert not any(h.cause for h in detect(fumbled).happenings)


def test_a_ball_hit_high_to_nobody_under_pressure_is_a_clearance():
    ball = [(0, -40, 15), (1, -40, 5), (2, -40, 5), (3, -20, 5, 7), (4, 0, 5), (6, 0, 5)]
    assert story(passage(ball, h1=(-40.4, 5), a1=(-40, 2), a2=(0.4, 5))) == "clearance:h1 catch:a2"


@pytest.mark.parametrize(
    ("out", "spot", "restart"),
    [
        ((10, 35), (10, 34), Restart.THROW_IN),
        ((54, 20), (47, 5), Restart.GOAL_KICK),
        ((-54, 20), (-52, 33.5), Restart.CORNER),
        ((20, 10), (20, 10), Restart.FREE_KICK),
        ((-41.5, 0), (-41.5, 0), Restart.PENALTY),
    ],
)
@pytest.mark.parametrize("flag", [True, False])
def test_a_restart_is_told_by_its_place_with_or_without_a_live_flag(out, spot, restart, flag):
    to = (spot[0] * 0.8, spot[1] - 12)
    ball = [*OPENING, (5, *out), (8, *spot), (14, *spot), (15, *to), (16, *to)]
    taker = [(5, 0, -30), (12, spot[0], spot[1] + 0.4)]
    findings = detect(passage(ball, (5, 14), flag, h1=H1, a1=taker, a2=(to[0], to[1] - 0.4)))
    awarded, taken = only(Kind.RESTART, findings), findings.happenings[-2]
    assert (awarded.detail, awarded.team) == (restart, AWAY)
    assert (taken.kind, taken.value, taken.player) == (Kind.PASS, restart, 3)
    assert taken.time == pytest.approx(14, abs=0.1)
    assert findings.live[[75, 250, 365]].tolist() == [True, False, True]


def test_no_pass_is_made_up_across_a_long_gap_in_the_ball():
    lost = passage([*OPENING, (7, 15, 5), (9, 15, 5)], h1=H1, h2=(15.4, 5))
    lost.ball[55:170] = np.nan
    assert story(lost) == "catch:h2"


def test_a_match_with_no_ball_has_no_events():
    empty = passage(ACROSS, flag=False)
    empty.ball[:] = np.nan
    assert detect(empty).happenings == []


def rally(passes):
    corners = [(0, 5), (15, 5), (8, 18)]
    ball = [(2 * n + s, *corners[n % 3]) for n in range(passes + 1) for s in (0, 1)]
    players = {f"h{n + 1}": (x, y + 0.4) for n, (x, y) in enumerate(corners)}
    true = [
        Report(2 * n + 1, "pass", None, HOME, n % 3 + 1, None, "complete") for n in range(passes)
    ]
    return replace(passage(ball, **players), reports=true)


def test_passes_survive_a_slow_and_noisy_tracker():
    rough = clean(roughened(rally(20)), Cleaning(), unwatched)
    found = scores(reports_of(rough, detect(rough)), rough.reports, 0.2, by_player=True)
    assert found["completed passes"] == Score(20, 20, 20)


def test_events_are_matched_one_to_one_and_as_many_as_can_be():
    def passes(*times, player=1):
        return [Report(time, "pass", team=HOME, player=player) for time in times]

    assert scores(passes(1.0, 1.1), passes(1.0))["passes"] == Score(2, 1, 1)
    assert scores(passes(0.6, 1.1), passes(1.0, 1.5))["passes"] == Score(2, 2, 2)
    assert scores(passes(1.6), passes(1.0))["passes"].matched == 0
    assert scores(passes(1.0), passes(1.0, player=2), by_player=True)["passes"].matched == 0
    score = Score(found=4, true=2, matched=2)
    assert (score.precision, score.recall, score.f1) == (0.5, 1.0, pytest.approx(2 / 3))


def test_the_greedy_search_mends_a_bad_setting_and_leaves_the_rest():
    tuned = tune([rally(4)], start=Settings(vicinity=0.1))
    assert tuned == (Settings(vicinity=0.6), 0.0, 1.0)
    with pytest.raises(InputError, match="no true events"):
        tune([passage(ACROSS)])


@pytest.mark.parametrize("bad", [{"vicinity": 0}, {"min_speed_change": 1}, {"min_turn": np.nan}])
def test_a_senseless_setting_is_refused(bad):
    with pytest.raises(InputError, match=next(iter(bad))):
        Settings(**bad)


def test_the_bench_names_a_folder_without_spells(tmp_path):
    (tmp_path / "half.tracking.csv").touch()
    with pytest.raises(InputError, match=r"half1\.events\.csv"):
        spells_in(tmp_path)


def test_the_real_spells_keep_their_scores():
    folder = Path(os.environ.get("SIDELINE_TEST_DATA", "absent"), "soccer", "bundesliga")
    if not folder.is_dir():
        pytest.skip("needs SIDELINE_TEST_DATA")
    f1 = {name.strip(): row.split()[-1] for name, row in measure_real(spells_in(folder))}
    assert float(f1["passes"]) >= 0.90
    assert float(f1["completed passes"]) >= 0.91
    assert float(f1["failed passes"]) >= 0.60
