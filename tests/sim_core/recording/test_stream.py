"""The event stream, and the spells that it follows."""

import gc
import weakref

import numpy as np
import pytest

from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Extent, Recording
from sim_core.recording.spells import OPEN
from sim_core.recording.stream import stream_of
from tests.game.matches import recorded
from tests.game.soccer_matches import attack, event, frames, header

MOVE = [
    event(1, Kind.CATCH, 6),
    event(2, Kind.DRIBBLE, 6),  # 1
    event(2.5, Kind.BOUNCE),
    event(3, Kind.COLLECT, 6),
    event(3, Kind.DRIBBLE, 6),
    event(5, Kind.SHOT, 6),  # 5
    event(5.5, Kind.WOODWORK),
    event(6, Kind.MISS, 6, cause=5),  # 7
    event(11, Kind.DRIBBLE, 20),
    event(12, Kind.DRIBBLE, 7),  # 9
    event(13, Kind.SHOT, 7),
    event(14, Kind.SCORE, 7, cause=10),
]


def with_stoppages():
    match, bodies = frames(16)
    match["live"][:25] = match["live"][150:260] = match["live"][350:] = 0
    return recorded(match, bodies, MOVE, header())


def spans(spells):
    return [(spell.start, spell.stop, spell.player) for spell in spells]


def everything(recording):
    stream = stream_of(recording)
    shots = stream.subscribe(Kind.SHOT).until(np.inf)
    spells = [list(each) for each in (stream.dribbles, stream.shots, stream.stoppages)]
    return spells, shots.tobytes(), stream.track.tobytes()


def add(recording, whole, until):
    """What `whole` has before that time."""
    recording.add_frames(*whole.frames(recording.frame_count, round(until * FRAME_RATE)))
    events = whole.events[whole.events["time"] < until]
    recording.event_log.add(events[len(recording.events) :])


def test_a_feed_has_its_kinds_up_to_and_including_a_time():
    recording = attack(16, MOVE)
    feed = stream_of(recording).subscribe(Kind.SHOT, Kind.SCORE)
    assert feed.until(13)["time"].tolist() == [5, 13]
    assert feed.rows_between(5, 14).tolist() == [10, 11]
    assert (feed.latest(4.99), feed.latest(5).time) == (None, 5)
    assert (feed.next_after(5).time, feed.next_after(14)) == (13, None)


def test_dribbles_and_shots_have_a_start_and_a_stop():
    recording = attack(16, MOVE)
    stream = stream_of(recording)
    assert spans(stream.dribbles) == [(2, 5, 6), (11, 12, 20), (12, 13, 7)]
    assert spans(stream.shots) == [(5, 6, 6), (13, 14, 7)]
    assert (stream.dribbles.at(4)[-2:], stream.shots.at(5)[-2:]) == ((1, 5), (5, 7))
    assert [stream.dribbles.at(time) for time in (1.9, 5, 13)] == [None] * 3
    assert spans(stream.dribbles.between(5, 11.5)) == [(11, 12, 20)]


@pytest.mark.parametrize(
    ("first", "then"),
    [
        *((Kind.DRIBBLE, kind) for kind in (Kind.TACKLE, Kind.FOUL, Kind.OUT_OF_BOUNDS)),
        *((Kind.SHOT, kind) for kind in (Kind.SHOOT_OUT_KICK, Kind.RESTART, Kind.PERIOD_END)),
    ],
)
def test_an_opponent_or_a_whistle_ends_a_spell(first, then):
    recording = attack(1, [event(1, first, 6), event(2, then, 20)])
    stream = stream_of(recording)
    assert spans([*stream.dribbles, *stream.shots]) == [(1, 2, 6)]


def test_a_spectator_does_not_know_when_a_spell_will_end():
    recording = attack(16, MOVE)
    shots = stream_of(recording).shots
    assert spans(shots.until(13.5)) == [(5, 6, 6), (13, OPEN, 7)]
    assert [shots.until(time)[-1].closed_by for time in (13.5, 14)] == [-1, 11]
    assert shots.until(4) == []


def test_a_stoppage_lasts_while_the_ball_is_dead():
    recording = with_stoppages()
    stream = stream_of(recording)
    assert [spell[:2] for spell in stream.stoppages] == [(0, 1), (6, 10.4), (14, OPEN)]
    assert stream.track_until(10.4)[-2:]["live"].tolist() == [0, 1]


def test_a_growing_recording_gives_what_the_whole_one_does():
    whole, live = with_stoppages(), Recording(header())
    for until in np.arange(0.0, 17.0, 0.68):
        add(live, whole, until)
        everything(live)
    assert everything(live) == everything(whole)


@pytest.mark.parametrize("cut", [0.0, 4.0, 5.6, 10.0, 13.4])
def test_the_stream_follows_a_cut_and_a_different_future(cut):
    later = [each | {"player": 9} if each["time"] >= cut else each for each in MOVE]
    match, bodies = (each.copy() for each in with_stoppages().frames())
    match["live"][round(cut * FRAME_RATE) :] = 1
    changed, other = with_stoppages(), recorded(match, bodies, later, header())
    before = everything(changed)
    kept = sum(each["time"] < cut for each in MOVE)
    changed.cut_back(Extent(round(cut * FRAME_RATE), kept, 0, 0))
    add(changed, other, 17.0)
    assert everything(changed) == everything(other) != before


def test_a_recording_has_one_stream_which_does_not_keep_it_alive():
    recording = attack(1, MOVE)
    assert stream_of(recording) is stream_of(recording)
    everything(recording)
    left = weakref.ref(recording)
    del recording
    gc.collect()
    assert left() is None
