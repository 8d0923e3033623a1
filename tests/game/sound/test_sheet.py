import pytest

from game.sound.bank import bank_for
from game.sound.samples import Bed, Clip
from game.sound.sheet import CueSheet
from sim_core.recording.events import AWARDED, Delivery, Kind, Miss, Restart, Turnover
from sim_core.recording.frames import AWAY, HOME, Move
from tests.game.matches import fast_break, frames, recorded
from tests.game.soccer_matches import attack
from tests.game.sound.listening import bounce

HIT = {"vx": -12.0, "vz": 5.0}
WHISTLE, LONG = Clip.WHISTLE, Clip.LONG_WHISTLE


def clips(match, *events):
    """Of events that all happen in one instant."""
    recording = match(6, [{"time": 2.0, "team": HOME} | event for event in events])
    sheet = CueSheet(recording)
    cues = sorted(sheet.play(0, 6) + sheet.hall(0, 6), key=lambda cue: cue.time)
    assert {cue.clip for cue in cues} <= set(bank_for(recording.header.sport).clips)
    return [cue.clip for cue in cues if cue.clip != Clip.SQUEAK]


@pytest.mark.parametrize(
    ("event", "sounds"),
    [
        ({"kind": Kind.BOUNCE, **HIT}, [Clip.BOUNCE]),
        ({"kind": Kind.BOUNCE, "z": 1.0, **HIT}, [Clip.THUD]),
        ({"kind": Kind.RIM, **HIT}, [Clip.RIM]),
        ({"kind": Kind.BOARD, **HIT}, [Clip.BOARD]),
        ({"kind": Kind.SCORE, "value": 2}, [Clip.NET, Clip.CHEER]),
        ({"kind": Kind.SCORE, "value": 2, "team": AWAY}, [Clip.NET, Clip.GROAN]),
        ({"kind": Kind.SCORE, "value": 2, "detail": AWARDED}, [Clip.CHEER]),
        ({"kind": Kind.FOUL}, [WHISTLE]),
        ({"kind": Kind.TURNOVER, "detail": Turnover.TRAVELLING}, [WHISTLE]),
        ({"kind": Kind.TURNOVER, "detail": Turnover.BAD_PASS}, []),
        ({"kind": Kind.TURNOVER, "detail": Turnover.SHOT_CLOCK}, [Clip.SHOT_CLOCK, WHISTLE]),
        ({"kind": Kind.SUBSTITUTION}, [Clip.TABLE_HORN]),
        ({"kind": Kind.PERIOD_END}, [Clip.BUZZER]),
    ],
)
def test_basketball_s_events_have_their_sounds(event, sounds):
    assert clips(fast_break, event) == sounds


@pytest.mark.parametrize(
    ("events", "sounds"),
    [
        ([{"kind": Kind.SHOT, "detail": Move.DRIVE, **HIT}], [Clip.KICK]),
        ([{"kind": Kind.SHOT, "detail": Move.HEADER, **HIT}], [Clip.HEADER]),
        ([{"kind": Kind.PASS, "detail": Move.THROW_IN, **HIT}], []),
        ([{"kind": Kind.PASS, "value": Delivery.KICK_OFF, **HIT}], [WHISTLE, Clip.KICK]),
        ([{"kind": Kind.WOODWORK, **HIT}], [Clip.WOODWORK, Clip.OOH]),
        ([{"kind": Kind.NET, **HIT}], [Clip.NET]),
        ([{"kind": Kind.MISS, "detail": Miss.SAVED}], [Clip.OOH]),
        ([{"kind": Kind.OUT_OF_BOUNDS}], []),
        ([{"kind": Kind.FOUL}, {"kind": Kind.RESTART, "detail": Restart.FREE_KICK}], [WHISTLE]),
        ([{"kind": Kind.FOUL}, {"kind": Kind.RESTART, "detail": Restart.PENALTY}], [LONG]),
        ([{"kind": Kind.FOUL}, {"kind": Kind.ADVANTAGE}], []),
        ([{"kind": Kind.PERIOD_END}], [WHISTLE, LONG]),
        ([{"kind": Kind.PERIOD_END, "period": 2}], [WHISTLE, WHISTLE, LONG]),
    ],
)
def test_soccer_s_events_have_their_sounds(events, sounds):
    assert clips(attack, *events) == sounds


def test_a_harder_bounce_is_louder_and_a_rolling_ball_is_silent():
    events = [bounce(time, vz=speed) for time, speed in ((1.1, 10), (1.5, 3), (1.9, 0.2))]
    match, bodies = frames(3, dribble=False)
    match["ball_y"] = 0
    hard, soft = CueSheet(recorded(match, bodies, events)).play(1, 1.95)
    assert hard.gain > 2 * soft.gain and hard.force > soft.force


def test_shoes_squeak_when_players_stop_and_not_while_they_run():
    cues = CueSheet(fast_break()).play(0, 14)
    assert cues and all(cue.clip == Clip.SQUEAK and abs(cue.time - 8) < 0.3 for cue in cues)


def test_a_swell_is_unknown_until_its_event():
    score = {"time": 2.5, "kind": Kind.SCORE, "team": HOME, "value": 3}
    sheet = CueSheet(fast_break(6, [score]))
    assert sheet.swells(2.49) == []
    assert {swell.bed for swell in sheet.swells(2.5)} == {Bed.ROAR, Bed.APPLAUSE}
