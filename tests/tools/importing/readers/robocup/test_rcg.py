import gzip
from functools import partial

import numpy as np
import pytest

from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from tests.tools.importing.readers.damage import read, survivors
from tests.tools.importing.readers.robocup.logs import Moment, rcg_json, rcg_text
from tools.importing.readers.robocup import actions as bit

LINE_UP = {"l1": (-50, 0, 0), "l9": (-1, 4, 30), "r1": (50, 0, 180), "r4": (9, -2, 180)}
WRITERS = {
    **{f"text {version}": partial(rcg_text, version=version) for version in (4, 5, 6)},
    "json": rcg_json,
    "typed json": partial(rcg_json, typed=True),
}


def cycle(clock, mode="play_on", ball=(0, 4), score=(0, 0), **bits):
    robots = {
        name: (*pose, bit.STAND | bits.get(name, 0) | (bit.GOALIE if name[1:] == "1" else 0))
        for name, pose in LINE_UP.items()
    }
    return Moment(clock, mode, ball, robots | {"l2": (-6, -37, 0, 0)}, score)


def told(tracking):
    return [tuple(word for word in report[1:] if word is not None) for report in tracking.reports]


GOAL = [
    cycle(1, "kick_off_l"),
    cycle(2, "kick_off_l"),
    cycle(3, ball=(2, 4), l9=bit.KICK),
    cycle(4, ball=(4, 4), r4=bit.KICK | bit.KICK_FAULT),
    *[cycle(5, "goal_l", (53, 1), (1, 0))] * 4,
    cycle(5, "kick_off_r", (0, 0), (1, 0)),
    cycle(6, "kick_off_r", (0, 0), (1, 0)),
]


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_every_version_tells_the_same_goal(tmp_path, write):
    game = read(tmp_path, gzip.compress(write(GOAL, goal_width=7.32, half_time=200)))
    assert (game.home.name, game.away.name, game.warnings) == ("Reds", "Blues", [])
    assert (game.lines.goal_width, game.period_length) == (7.32, 200)
    assert [(p.team, p.number, p.goalkeeper) for p in game.cast] == [
        (HOME, 1, True), (HOME, 9, False), (AWAY, 1, True), (AWAY, 4, False),
    ]  # fmt: skip
    assert game.places[0, 1].tolist() == [-1, -4, 0]
    assert game.facing[0, 1] == pytest.approx(np.radians(-30))
    assert game.ball[2, :2].tolist() == [2, -4] and np.isnan(game.ball[:, 2]).all()
    assert game.time == pytest.approx(np.arange(10) / 10)
    assert game.game_clock[4:9] == pytest.approx(0.5)
    assert np.flatnonzero(game.live).tolist() == [1, 2, 3]  # from the release
    assert told(game) == [
        ("restart", "kick_off", HOME), ("score", HOME, 9), ("restart", "kick_off", AWAY),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("cycles", "reports"),
    [
        (
            [cycle(2, r4=bit.KICK), cycle(3, "goal_l")],
            [("own_goal", AWAY, 4), ("score", HOME)],
        ),
        ([cycle(2, r1=bit.TACKLE, ball=(50, 0)), cycle(3, "goal_l")], [("score", HOME, 9)]),
        (
            [cycle(2, "offside_l"), cycle(2, "free_kick_r")],
            [("offside", HOME), ("restart", "free_kick", AWAY)],
        ),
        (
            [cycle(2, "back_pass_r"), cycle(2, "indirect_free_kick_l")],
            [("back_pass", AWAY, 1), ("restart", "indirect_free_kick", HOME)],
        ),
        (
            [cycle(2, "foul_charge_r", r4=bit.TACKLE | bit.YELLOW_CARD, l9=bit.FOULED)],
            [("foul", AWAY, 4, 9), ("card", "yellow", AWAY, 4)],
        ),
        ([cycle(2, r4=bit.TACKLE), cycle(3, r4=bit.TACKLE)], [("tackle", AWAY, 4, 9)]),
        ([cycle(2, r4=bit.TACKLE | bit.TACKLE_FAULT)], []),
        ([cycle(2, "kick_in_r")], [("restart", "throw_in", AWAY)]),
    ],
    ids=["own goal", "in off the keeper", "offside", "back pass", "foul", "tackle", "miss", "out"],
)
def test_the_referees_calls(tmp_path, cycles, reports):
    ball = cycles[0].ball
    assert told(read(tmp_path, rcg_text([cycle(1, ball=ball, l9=bit.KICK), *cycles]))) == reports


def test_a_second_booking_takes_him_off(tmp_path):
    cycles = [cycle(1), cycle(2, r4=bit.YELLOW_CARD), cycle(3, r4=bit.RED_CARD)]
    game = read(tmp_path, rcg_text(cycles))
    assert told(game) == [("card", "yellow", AWAY, 4), ("card", "second_yellow", AWAY, 4)]
    assert np.isnan(game.places[:, 3, 0]).tolist() == [False, False, True]


def test_a_keepers_catch_is_no_free_kick(tmp_path):
    game = read(tmp_path, rcg_text([cycle(1), cycle(2, "free_kick_r", r1=bit.CATCH), cycle(3)]))
    assert game.live.all() and not game.reports


def test_a_goal_kick_is_live_before_it_leaves_the_box(tmp_path):
    kick = [cycle(n, "goal_kick_l", (x, 9)) for n, x in enumerate([-47, -47, -47, -45, -43], 1)]
    game = read(tmp_path, rcg_text([*kick, cycle(6, ball=(-41, 9))]))
    assert game.live.tolist() == [False, False, True, True, True, True]


def test_halves_extra_time_and_penalties(tmp_path):
    starts = {10: "kick_off_r", 20: "kick_off_l", 25: "kick_off_r"}
    cycles = [cycle(n, starts.get(n, "play_on")) for n in range(1, 31)]
    kicks = ["setup_l", "taken_l", "score_l", "setup_r", "taken_r", "miss_r"]
    cycles += [cycle(31 + n, f"penalty_{mode}", (10, 0)) for n, mode in enumerate(kicks)]
    game = read(tmp_path, rcg_text(cycles, half_time=1, extra_half_time=0.5))
    assert np.bincount(game.period).tolist() == [0, 9, 10, 5, 6, 6]
    assert game.home_attacks.tolist() == [1] * 33 + [-1] * 3
    assert [r for r in told(game) if r[0] == "shoot_out_kick"] == [
        ("shoot_out_kick", HOME, "scored"), ("shoot_out_kick", AWAY, "missed"),
    ]  # fmt: skip


def test_a_monitors_log_has_the_mode_and_teams_in_each_cycle(tmp_path):
    log = rcg_text([cycle(1), cycle(2)]).replace(
        b"(show 2 ", b"(show 2 (pm 11) (tm Reds Blues 0 0) "
    )
    assert told(read(tmp_path, log)) == [("restart", "corner", AWAY)]


@pytest.mark.parametrize("opening", [b"ULG\x02", b"ULG\x03", b"\x00\x01\x01\x00Reds"])
def test_a_binary_log_is_refused_with_the_mend(tmp_path, opening):
    with pytest.raises(InputError, match=r"binary.*rcgverconv"):
        read(tmp_path, opening + bytes(200))


@pytest.mark.parametrize("write", [rcg_text, rcg_json])
def test_a_cut_costs_only_the_last_cycle(tmp_path, write):
    game = read(tmp_path, write(GOAL)[:-30])
    assert len(game.time) == len(GOAL) - 1
    assert len(game.warnings) == 1 and "cut off" in game.warnings[0]


def test_damage_is_placed_and_leaves_a_hole_in_time(tmp_path):
    game = read(tmp_path, rcg_text([cycle(n) for n in range(1, 9)]).replace(b"w 3 ((", b"w 3 (?"))
    assert np.diff(game.time)[:3] == pytest.approx([0.1, 0.2, 0.1])
    assert "1 damaged record, from line 9" in game.warnings[0]


def test_endless_nesting_is_only_damage(tmp_path):
    deep = b'{"show":' + b"[" * 50_000
    game = read(tmp_path, rcg_json(GOAL).replace(b'{"team"', deep + b'{"team"', 1))
    assert len(game.time) == len(GOAL) and "damaged" in game.warnings[0]


@pytest.mark.parametrize("write", [rcg_text, rcg_json])
def test_spoiled_logs_are_read_or_refused(tmp_path, write):
    assert len(list(survivors(tmp_path, write(GOAL, half_time=300), range(30)))) > 15
