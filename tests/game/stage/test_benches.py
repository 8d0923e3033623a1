"""Substitutes and coaches."""

import numpy as np
import pytest

from animation.animator import Animator
from animation.skeleton import INDEX, REST
from game.playback import SUPPLY_S
from game.stage.moods import moods_at
from game.stage.team_sheet import TeamSheet
from game.stage.touchline import Touchline
from models.arena.seating import TABLE_HALF_LENGTH, bench_for
from models.stadium import dugout
from models.stadium.markings import tunnel_span
from sim_core.basketball.court import APRON, nba_court
from sim_core.recording.events import Card, Event, Kind
from sim_core.recording.frames import FRAME_RATE, HOME, BodyFrame, Frame
from sim_core.recording.header import Person
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Recording
from sim_core.records import table
from sim_core.soccer.pitch import pitch_for
from tests.models.headers import header

COURT = nba_court()
BENCH = bench_for(COURT)
OFF, ON, STAYS, COACH = 0, 1, 2, 3
CHANGE_AT, SCORE_AT, SPOT = 10.0, 18.0, (-1.0, 8.3)
STEP = 0.08
TIMES = np.arange(0, 24, STEP)


def one_change(seconds=25.0, spot=SPOT, sent_off=False):
    """One jogs to the spot, and the other jogs back from it."""
    cast = tuple(Person(team=HOME, number=n, name="Sam Lee", height=2.0) for n in range(3))
    recording = Recording(header().model_copy(update={"cast": cast}))
    time = np.arange(0, seconds, 1 / FRAME_RATE)
    match, bodies = table(Frame, len(time)), table(BodyFrame, (len(time), 3))
    bodies["present"][:, OFF] = time < CHANGE_AT
    bodies["present"][:, ON] = (time >= CHANGE_AT) & (not sent_off)
    bodies["x"], bodies["facing"][:, :2], match["period"] = spot[0], (np.pi / 2, -np.pi / 2), 1
    bodies["y"] = spot[1] - 2 * np.minimum(abs(time - CHANGE_AT), 2)[:, None]
    recording.add_frames(match, bodies)
    events = table(Event, 2)
    events["time"], events["kind"] = (CHANGE_AT - 0.02, SCORE_AT), (Kind.SUBSTITUTION, Kind.SCORE)
    events["player"], events["to_player"], events["value"] = ON, OFF, 3
    if sent_off:
        events[["time", "kind", "detail", "player"]][0] = (1.0, Kind.CARD, Card.RED, OFF)
    recording.event_log.add(events[events["time"] < seconds])
    return recording


def joints_at(recording, times, bench=BENCH):
    """(times, people, joints, 3) on the field or off it, and who is drawn as off it."""
    touchline, animator = Touchline(recording, bench, TeamSheet(recording)), Animator(recording)
    poses = []
    for time in times:
        moment = moment_at(recording, time)
        skinning, shown = touchline.pose(moment, moods_at(recording, time))
        playing = np.flatnonzero(moment.bodies["present"])
        skinning[playing] = touchline.on_field(moment, animator.pose(moment))[playing]
        poses.append((skinning, shown))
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


def test_one_walks_from_his_seat_and_the_other_round_the_table_to_it(played):
    on, off = (played[0][:, who] for who in (ON, OFF))
    for at_seat in (on[0, 0], off[-1, 0]):
        np.testing.assert_allclose(at_seat, (*BENCH.seat(-1, 0)[:2], 0.62), atol=0.12)
    x, y, _ = np.vstack([on, off]).T
    assert not np.any((abs(x) < TABLE_HALF_LENGTH) & (y > COURT.half_width + APRON))


def test_the_substitute_waits_at_the_line_and_the_other_passes_beside_him(played):
    on, off = (played[0][:, who, INDEX["pelvis"], :2] for who in (ON, OFF))
    waiting = on[(TIMES > CHANGE_AT - 3) & (TIMES < CHANGE_AT - 0.5)]
    assert np.ptp(waiting, axis=0).max() < 0.15
    assert 0 < waiting[0, 1] - COURT.half_width < APRON and abs(waiting[0, 0] - SPOT[0]) < 1.2
    assert np.linalg.norm(on - off, axis=1).min() > 0.6


def test_nobody_jumps(played):
    steps = np.linalg.norm(np.diff(played[0][:, :, INDEX["head"]], axis=0), axis=-1)
    assert steps.max() < 5 * STEP


def test_a_man_who_is_sent_off_walks_down_the_side_and_into_the_tunnel():
    pitch, times = pitch_for("ifab"), np.arange(CHANGE_AT, 31, 0.4)
    recording = one_change(32, (3.0, pitch.half_width + 0.3), sent_off=True)
    joints, shown = joints_at(recording, times, dugout.bench_for(pitch))
    assert shown[0, OFF] and not shown[-1, OFF]
    x, y, _ = joints[shown[:, OFF], OFF].T
    (left, right), inside = tunnel_span(pitch), y > pitch.half_width + pitch.run_off
    assert y[0].min() > pitch.half_width and inside[:, -1].all()
    assert left < x[inside].min() and x[inside].max() < right


@pytest.mark.parametrize("sent_off", [False, True])
def test_nobody_walks_to_or_from_the_far_side_of_the_field(sent_off):
    recording = one_change(spot=(10.0, -7.0), sent_off=sent_off)
    joints, shown = joints_at(recording, CHANGE_AT + np.array([-4, -0.1, 0.1, 2]))
    np.testing.assert_allclose(joints[:, :COACH, 0, 1][shown[:, :COACH]], BENCH.y, atol=0.15)
    assert shown[-1, OFF] != sent_off


def test_the_bench_rises_for_a_three_with_its_feet_planted(played):
    his = played[0][TIMES > SCORE_AT - 1, STAYS]
    assert np.ptp(his[:, INDEX["pelvis"], 2]) > 0.4
    assert np.ptp(his[:, INDEX["foot.R"]], axis=0).max() < 0.03


def test_the_coach_paces_on_his_feet(played):
    x, _, z = played[0][:, COACH, INDEX["pelvis"]].T
    assert np.ptp(x) > 2
    assert z.min() > 0.85


def test_reverse_play_shows_the_same(played):
    np.testing.assert_allclose(joints_at(one_change(), TIMES[::-13])[0], played[0][::-13])


def test_a_seek_and_a_live_match_show_the_same(played):
    for index in (150, 128, 121, 60):
        live = one_change(seconds=TIMES[index] + SUPPLY_S + 1 / FRAME_RATE)
        np.testing.assert_allclose(joints_at(live, TIMES[[index]])[0][0], played[0][index])
