"""Substitutes and coaches."""

import numpy as np
import pytest

from animation.skeleton import INDEX, REST
from game.playback import LEAD_S
from game.stage.moods import moods_at
from game.stage.team_sheet import TeamSheet
from game.stage.touchline import Touchline
from models.arena.seating import TABLE_HALF_LENGTH, bench_for
from sim_core.basketball.court import APRON, nba_court
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import FRAME_RATE, HOME, BodyFrame, Frame
from sim_core.recording.header import Person
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Recording
from sim_core.records import table
from tests.models.headers import header

COURT = nba_court()
BENCH = bench_for(COURT)
OFF, ON, STAYS, COACH = 0, 1, 2, 3
CHANGE_AT, SCORE_AT, SPOT = 4.0, 14.0, (-1.0, 8.3)
TIMES = np.arange(0, 23, 0.05)


def one_change(seconds=24.0):
    cast = tuple(Person(team=HOME, number=n, name="Sam Lee", height=2.0) for n in range(3))
    recording = Recording(header().model_copy(update={"cast": cast}))
    time = np.arange(0, seconds, 1 / FRAME_RATE)
    match, bodies = table(Frame, len(time)), table(BodyFrame, (len(time), 3))
    bodies["present"][:, OFF], bodies["present"][:, ON] = time < CHANGE_AT, time >= CHANGE_AT
    bodies["x"], bodies["facing"], match["period"] = SPOT[0], np.pi / 2, 1
    bodies["y"] = SPOT[1] + 2 * np.clip(time - CHANGE_AT, -1, 0)[:, None]
    recording.add_frames(match, bodies)
    events = table(Event, 2)
    events["time"], events["kind"] = (CHANGE_AT - 0.02, SCORE_AT), (Kind.SUBSTITUTION, Kind.SCORE)
    events["player"], events["to_player"], events["value"] = ON, OFF, 3
    recording.event_log.add(events[events["time"] < seconds])
    return recording


def joints_at(recording, times):
    """(times, people, joints, 3), and who is drawn."""
    touchline = Touchline(recording, BENCH, TeamSheet(recording))
    poses = [touchline.pose(moment_at(recording, t), moods_at(recording, t)) for t in times]
    skinning, shown = map(np.array, zip(*poses, strict=True))
    return np.einsum("tpjab,jb->tpja", skinning[..., :3], REST) + skinning[..., 3], shown


@pytest.fixture(scope="module")
def played():
    return joints_at(one_change(), TIMES)


def test_the_bench_has_just_those_who_are_off_the_court(played):
    _, shown = played
    np.testing.assert_array_equal(shown[:, ON], TIMES < CHANGE_AT - 1e-6)
    np.testing.assert_array_equal(shown[:, OFF], ~shown[:, ON])
    assert shown[:, STAYS:].all()


def test_one_runs_from_his_seat_and_the_other_walks_round_the_table_to_it(played):
    joints, shown = played
    on, off = (joints[shown[:, who], who] for who in (ON, OFF))
    for at_seat, at_spot in ((on[0, 0], on[-1, 0]), (off[-1, 0], off[0, 0])):
        np.testing.assert_allclose(at_seat, (*BENCH.seat(-1, 0)[:2], 0.62), atol=0.12)
        np.testing.assert_allclose(at_spot[:2], SPOT, atol=0.15)
    x, y, _ = np.vstack([on, off]).T
    assert not np.any((abs(x) < TABLE_HALF_LENGTH) & (y > COURT.half_width + APRON))


def test_nobody_jumps(played):
    joints, shown = played
    steps = np.linalg.norm(np.diff(joints[:, :, INDEX["head"]], axis=0), axis=-1)
    assert steps[shown[1:] & shown[:-1]].max() < 6 * 0.05


def test_the_bench_rises_for_a_three_with_its_feet_planted(played):
    his = played[0][TIMES > SCORE_AT - 1, STAYS]
    assert np.ptp(his[:, INDEX["pelvis"], 2]) > 0.4
    assert np.ptp(his[:, INDEX["foot.R"]], axis=0).max() < 0.03


def test_the_coach_paces_on_his_feet(played):
    x, _, z = played[0][:, COACH, INDEX["pelvis"]].T
    assert np.ptp(x) > 2
    assert z.min() > 0.85


def test_a_seek_and_a_live_match_show_the_same(played):
    for index in (150, 60, 30):
        live = one_change(seconds=TIMES[index] + LEAD_S + 1 / FRAME_RATE)
        np.testing.assert_allclose(joints_at(live, TIMES[[index]])[0][0], played[0][index])
