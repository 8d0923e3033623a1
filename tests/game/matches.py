"""A small match made by hand, so that these tests compile no simulation."""

import numpy as np

from sim_core.recording.events import Event
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY, OFFICIALS, BodyFrame, Frame
from sim_core.recording.header import Header, Person, Side
from sim_core.recording.recording import Recording
from sim_core.records import table

LONG_NAME = "Żywiołowe Żubry Świętokrzyskie of São João da Boa Vista-upon-Tweed"
SPOTS = np.array([(5, 0), (7, 5.5), (7, -5.5), (13, 6.9), (13, -6.9)])  # five out, attacking +x


def header(home="Harbour Herons", player="Ada Okafor"):
    teams = [HOME] * 5 + [AWAY] * 5 + [OFFICIALS] * 3
    plays = {"maps": ("Horns", "Elbow"), "transitions": ("Elbow entry", "Back cut")}
    return Header(
        sport="basketball",
        rules="nba",
        seed=7,
        periods=4,
        home=Side(name=home, short_name=home[:3].upper(), shirt="#f4f1e8", trim="#0b5fa5", **plays),
        away=Side(name="Mesa Foxes", short_name="MES", shirt="#b3261e", trim="#ffc43d"),
        cast=tuple(
            Person(team=team, number=body + 1, name=f"Player {body}" if body else player, height=2)
            for body, team in enumerate(teams)
        ),
    )


def with_benches(rules="nba", **names):
    """Bodies 13 to 22 are home's substitutes, and 23 to 32 away's."""
    starters = header(**names)
    benches = tuple(
        Person(team=team, number=20 + seat, name=f"Substitute {seat}", height=2)
        for team in (HOME, AWAY)
        for seat in range(10)
    )
    return starters.model_copy(update={"cast": starters.cast + benches, "rules": rules})


def frames(seconds, dribble=True):
    """Four seconds in the half at -x, a break that takes four, and then the half at +x."""
    time = np.arange(round(seconds * FRAME_RATE) + 1) / FRAME_RATE
    end = np.clip((time - 6) / 2, -1, 1)
    match, bodies = table(Frame, len(time)), table(BodyFrame, (len(time), 13))
    spots = np.vstack([SPOTS, 0.8 * SPOTS + [2.5, 0], [(2, 8), (9, -8), (15, 3)]])
    bodies["x"], bodies["y"] = end[:, None] * spots[:, 0], spots[:, 1]
    bodies["present"], bodies["marking"] = 1, NOBODY
    match["ball_x"], match["ball_y"] = 5.5 * end, 3 * np.sin(time / 2)
    match["ball_z"] = 0.12 + np.abs(np.sin(6 * time)) if dribble else 1.0
    match["period"], match["live"], match["home_attacks"], match["holder"] = 1, 1, 1, NOBODY
    match["game_clock"], match["shot_clock"] = 720 - time, 24 - time % 24
    return match, bodies


def recorded(match, bodies, events=(), cast=None):
    recording = Recording(cast or header())
    everyone = table(BodyFrame, (len(match), len(recording.header.cast)))
    everyone[:, : bodies.shape[1]] = bodies
    recording.add_frames(match, everyone)
    for fields in events:
        row = table(Event, 1)
        blanks = {"period": 1, "player": NOBODY, "to_player": NOBODY, "cause": NOBODY}
        for name, value in (blanks | fields).items():
            row[name] = value
        recording.event_log.add(row)
    recording.finish()
    return recording


def fast_break(seconds=14, events=(), cast=None):
    return recorded(*frames(seconds), events, cast)


class Live:
    """A source that hands out a finished recording's frames only as they are asked for."""

    def __init__(self, whole):
        self._whole = whole
        self.recording = Recording(whole.header)

    def extend_to(self, time):
        wanted = int(np.ceil(min(time, self._whole.duration) * FRAME_RATE)) + 1
        self.recording.add_frames(*self._whole.frames(self.recording.frame_count, wanted))
        if self.recording.frame_count == self._whole.frame_count:
            self.recording.finish()
