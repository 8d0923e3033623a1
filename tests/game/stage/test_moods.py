"""What the crowd makes of a match, and what the scoreboards say of it."""

import numpy as np
import pytest

from game.stage.crowd import manners
from game.stage.moods import NEUTRAL, moods_at
from game.stage.scoreboard import reading_of
from models.venue.bearing import Mood
from models.venue.fans import Picture
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import AWAY, HOME, Frame
from sim_core.recording.recording import Recording
from sim_core.records import filled, table
from tests.models.headers import header, soccer_header

TIMES = np.arange(0, 18, 0.04)


def after_a_home_shot(outcome, y=0.0):
    """Each field is (times, teams, temperaments). The shot is at 1 s and the outcome at 2 s."""
    recording, events = Recording(soccer_header()), table(Event, 2)
    events["time"], events["kind"] = (1, 2), (Kind.SHOT, outcome)
    events["value"], events["y"] = 1, y
    recording.event_log.add(events)
    return Mood(*np.stack([moods_at(recording, time) for time in TIMES], axis=1))


def test_the_scorers_fans_rise_one_after_another_and_sit_down_again():
    mood = after_a_home_shot(Kind.SCORE)
    up = mood.rise[:, HOME] > 0.9
    assert up[TIMES == 4].all()
    assert np.ptp(TIMES[up[:, 32:].argmax(axis=0)]) > 0.4
    assert not mood.rise[:, [AWAY, NEUTRAL]].any()
    assert mood.despair[:, AWAY].max() == 1
    assert not mood.rise[-1].any()
    assert np.abs(np.diff(mood, axis=1)).max() < 0.2


def test_a_pictured_head_does_not_jump_as_the_picture_changes():
    picture, lift, *_ = np.moveaxis(manners(after_a_home_shot(Kind.SCORE)), -1, 0)
    head = lift + 0.5 * (picture >= Picture.CLAPPING)
    assert np.ptp(head) == pytest.approx(0.5)
    assert np.abs(np.diff(head, axis=0)).max() < 0.05


def test_a_near_miss_gets_a_groan_and_a_wild_one_does_not():
    near, wild = after_a_home_shot(Kind.MISS, y=4), after_a_home_shot(Kind.MISS, y=15)
    assert near.tension[TIMES == 2, HOME].mean() > near.tension[0, HOME].mean() + 0.5
    assert near.despair[TIMES == 3, HOME].mean() > 0.5
    assert not near.despair[:, AWAY].any()
    assert not wild.despair.any()


@pytest.mark.parametrize(
    ("teams", "frame", "shown"),
    [
        (header(), {"period": 2, "game_clock": 431.2}, ("2nd", "7:12", ("Fouls 0", "Fouls 0"))),
        (
            header(),
            {"period": 5, "game_clock": 9.31, "home_fouls": 4, "away_in_bonus": 1},
            ("OT", "9.4", ("Fouls 4", "Fouls 0 · Bonus")),
        ),
        (soccer_header(), {"period": 1, "game_clock": 95}, ("1st half", "01:35", ("", ""))),
        (
            soccer_header(),
            {"period": 5, "home_shoot_out": 3},
            ("Shoot-out", "PENS", ("Penalties 3", "Penalties 0")),
        ),
    ],
)
def test_what_the_scoreboards_say(teams, frame, shown):
    assert reading_of(teams, filled(Frame, home_score=2, away_score=1, **frame)) == ((2, 1), *shown)
