import math

import numpy as np
import pytest

from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from tests.tools.importing.readers.damage import read, survivors
from tests.tools.importing.readers.robocup.logs import Moment, rpl3d, spark
from tools.importing.readers.robocup.humanoids import heading

either_log = pytest.mark.parametrize("write", [rpl3d, spark])


def half(start=0.0, names=("Reds", "Blues"), score=(0, 0)):
    """Left kicks off, is given a pass, and scores. Right's number 5 connects late."""
    modes = ["BeforeKickOff"] * 3 + ["KickOff_Left"] * 3 + ["PlayOn", "pass_left", "PlayOn"]
    moments = []
    for n, mode in enumerate([*modes, "Goal_Left", "Goal_Left", "KickOff_Right"]):
        robots = {"l1": (-14, 0, 0, 0), "l7": (n / 50, 1, 60, 0)}
        robots |= {"r5": (3, -2, 180, 0)} if n else {}
        ball = (max(n - 5, 0) / 5, 0, 0.042)
        goals = (score[0] + (n > 8), score[1])
        moments.append(Moment(start + max(n - 2, 0) * 0.04, mode, ball, robots, goals, names))
    return moments


@either_log
def test_both_logs_tell_the_same_goal(tmp_path, write):
    game = read(tmp_path, write(half()))
    assert (game.home.name, game.away.name, game.warnings) == ("Reds", "Blues", [])
    assert [(p.team, p.number, p.goalkeeper) for p in game.cast] == [
        (HOME, 1, True), (HOME, 7, False), (AWAY, 5, False),
    ]  # fmt: skip
    assert game.time == pytest.approx(np.arange(12) * 0.04)
    assert game.places[10] == pytest.approx(np.array([[-14, 0, 0], [0.2, 1, 0], [3, -2, 0]]))
    assert np.isnan(game.places[0, 2, 0])
    assert abs(game.facing[10]) == pytest.approx(np.radians([0, 60, 180]), abs=0.01)
    assert game.ball[7] == pytest.approx([0.4, 0, 0.042])
    assert np.flatnonzero(game.live).tolist() == [5, 6, 7, 8]
    assert [report[1:4] for report in game.reports] == [
        ("restart", "kick_off", HOME), ("score", None, HOME), ("restart", "kick_off", AWAY),
    ]  # fmt: skip


@either_log
def test_a_nao_is_man_sized_on_a_field_in_proportion(tmp_path, write):
    game = read(tmp_path, write(half(), FieldLength=9, FieldWidth=6, GoalWidth=1.5))
    assert 0.57 * game.scale == pytest.approx(1.8)
    shown = np.array([game.lines.length, game.lines.width, game.lines.goal_width])
    assert shown / game.scale == pytest.approx([9, 6, 1.5])


@either_log
def test_two_halves_are_one_game_with_the_ends_changed(tmp_path, write):
    game = read(tmp_path, write(half(300, ("Blues", "Reds"), (0, 1))), write(half()))
    assert game.home.name == "Reds" and game.opening_score == (0, 0)
    assert game.period.tolist() == [1] * 12 + [2] * 12
    assert game.home_attacks.tolist() == [1] * 12 + [-1] * 12
    assert [report.team for report in game.reports if report.type == "score"] == [HOME, AWAY]
    on_at_the_end = [p[:2] for p, x in zip(game.cast, game.places[-1, :, 0], strict=True) if x == x]
    assert on_at_the_end == [(HOME, 5), (AWAY, 1), (AWAY, 7)]


def test_logs_of_two_games_are_refused(tmp_path):
    with pytest.raises(InputError, match="not the other half"):
        read(tmp_path, rpl3d(half()), rpl3d(half(names=("Greens", "Blues"))))


def test_a_foul_counts_once_though_every_full_scene_repeats_it(tmp_path):
    fouls = ((6, 2, 5), ("crowding", 1, 7))
    moments = [m._replace(clock=n * 0.2, fouls=fouls[: n // 7]) for n, m in enumerate(half() * 2)]
    game = read(tmp_path, spark(moments, step=0.2))
    found = [(r.time, r.team, r.player) for r in game.reports if r.type == "foul"]
    assert found == [(pytest.approx(1.4), AWAY, 5), (pytest.approx(2.8), HOME, 7)]


def test_the_step_shows_in_the_full_scenes_while_the_clock_stands(tmp_path):
    game = read(tmp_path, spark([half()[1]] * 40, step=0.1))
    assert np.diff(game.time) == pytest.approx(0.1)


def test_a_fallen_robot_keeps_his_heading():
    on_his_face = heading(forward=(0, 0), left=(-1, 0))
    on_his_side = heading(forward=(0, 1), left=(0, 0))
    assert on_his_face == on_his_side == math.pi / 2


@either_log
@pytest.mark.parametrize("lost", [8, 45, 90])
def test_a_cut_leaves_no_half_state(tmp_path, write, lost):
    game = read(tmp_path, write(half())[:-lost])
    assert len(game.time) >= 11 and np.isfinite(game.places[-1]).all()
    assert len(game.warnings) == 1 and "cut off" in game.warnings[0]


def test_endless_nesting_is_only_damage(tmp_path):
    deep = b"((time 1))(RSG 0 1)(" + b"(nd" * 50_000 + b")" * 50_001 + b"\n"
    game = read(tmp_path, spark(half()) + deep)
    assert len(game.time) == 12 and "line 13" in game.warnings[0]


def test_a_2d_replay_is_refused_with_the_mend(tmp_path):
    with pytest.raises(InputError, match=r"Import the \.rcg"):
        read(tmp_path, b"RPL 2D 1\nT Reds Blues\n")


@either_log
def test_spoiled_logs_are_read_or_refused(tmp_path, write):
    assert len(list(survivors(tmp_path, write(half()), range(30)))) > 15
