"""Frames in memory and on disk."""

import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

from sim_core.errors import InputError
from sim_core.recording import codec
from sim_core.recording.events import Event, Kind
from sim_core.recording.file import load_recording, save_recording
from sim_core.recording.frames import BodyFrame, Frame
from sim_core.recording.header import Header, Person, Side
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Recording
from sim_core.records import table
from sim_core.statistics import box_score

SAMPLE = Path(__file__).with_name("format-1.sideline")
SIDE = Side(name="Zoë's", short_name="ZOE", shirt="#ffffff", trim="#000000")
CAST = [Person(team=team, number=team, name="A", height=2.0) for team in (0, 1)]


def empty():
    return Recording(
        Header(sport="basketball", rules="nba", seed=1, periods=4, home=SIDE, away=SIDE, cast=CAST)
    )


def random_frames(count):
    random = np.random.default_rng(0)
    match, bodies = table(Frame, count), table(BodyFrame, (count, len(CAST)))
    match["ball_z"], match["holder"] = random.uniform(0, 5, count), random.integers(-1, 2, count)
    bodies["x"], bodies["present"] = random.uniform(-60, 60, bodies.shape), 1
    return match, bodies


@pytest.fixture
def saved(tmp_path):
    recording, path = empty(), tmp_path / "game.sideline"
    recording.add_frames(*random_frames(600))
    save_recording(recording, path)
    return recording, path


def rewrite(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    change(members)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def test_packing_loses_nothing():
    units = np.random.default_rng(0).integers(-(2**31), 2**31, (3, 40, 2)).astype(np.int32)
    assert (codec.unpack(codec.pack(units), units.shape) == units).all()


def test_frames_come_back_within_a_millimetre_however_they_were_added():
    (match, bodies), recording = random_frames(700), empty()
    for start in range(0, 700, 33):
        recording.add_frames(match[start : start + 33], bodies[start : start + 33])
    back = recording.frames(240, 9999)
    assert np.abs(back.bodies["x"] - bodies["x"][240:]).max() <= 0.001
    assert (back.match["holder"] == match["holder"][240:]).all()


def test_a_match_under_way_is_saved_as_far_as_it_has_got(saved):
    recording, path = saved
    loaded = load_recording(path)
    assert loaded.header == recording.header and loaded.finished and not recording.finished
    assert (loaded.frames().bodies == recording.frames().bodies).all()


def test_a_slowed_bounce_reaches_the_floor_and_angles_take_the_short_way():
    recording, (match, bodies), bounce = empty(), random_frames(2), table(Event, 1)
    match["ball_z"], bodies["facing"][:, 0] = 0.2, (3.0, -3.0)
    bounce["kind"], bounce["time"], bounce["z"] = Kind.BOUNCE, 0.02, 0.119
    recording.add_frames(match, bodies)
    recording.event_log.add(bounce)
    moment = moment_at(recording, 0.02)
    assert moment.ball[2] == pytest.approx(0.119)
    assert moment.bodies[0].facing == pytest.approx(np.pi, abs=0.01)


def test_nothing_slides_across_the_break_between_periods():
    recording, (match, bodies) = empty(), random_frames(2)
    match["period"] = (1, 2)
    recording.add_frames(match, bodies)
    assert moment_at(recording, 0.03).bodies[0].x == pytest.approx(bodies[0, 0].x, abs=0.001)


def test_a_file_of_format_1_opens():
    recording = load_recording(SAMPLE)
    box, last = box_score(recording), recording.frames().match[-1]
    assert recording.header.home.name == "Saltmarsh Herons"
    assert (box.home.points, box.away.points) == (last.home_score, last.away_score) != (0, 0)
    assert len(recording.calls) and len(recording.paths)


def test_a_newer_format_is_named(saved):
    def newer(members):
        members["recording.json"] = json.dumps(
            json.loads(members["recording.json"]) | {"format": 9}
        )

    rewrite(saved[1], newer)
    with pytest.raises(InputError, match=r"format 9.*Update Sideline"):
        load_recording(saved[1])


@pytest.mark.parametrize("member", ["recording.json", "events.npy", "frames/1.bodies"])
@pytest.mark.parametrize("content", [b"", b"[]", b"\x80\x04K\x01."])
def test_a_spoilt_part_is_refused_on_opening(saved, member, content):
    rewrite(saved[1], lambda members: members.update({member: content}))
    with pytest.raises(InputError, match=r"game\.sideline: .*damaged"):
        load_recording(saved[1])


def test_a_cut_or_garbled_file_is_refused_or_reads_the_same(saved):
    recording, path = saved
    whole, random = path.read_bytes(), np.random.default_rng(0)
    for at in random.integers(0, len(whole), 150):
        for spoilt in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]):
            path.write_bytes(spoilt)
            try:
                assert (load_recording(path).frames().bodies == recording.frames().bodies).all()
            except InputError as error:
                assert "game.sideline" in str(error)
