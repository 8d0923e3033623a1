"""A person's hold on a player of a live match, without Panda3D.

The match is played only as far as the picture needs, a frame of the recording beyond the playhead,
and what he asks is written to its Pad there.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.cameras.camera import Camera, View
from game.cameras.steady import SteadyCamera
from sim_core.errors import InputError
from sim_core.live import LiveMatch
from sim_core.pad import WHOEVER_HAS_IT, Button
from sim_core.physics.constants import TICK_RATE
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY
from sim_core.recording.moment import Moment, moment_at
from sim_core.recording.outlook import Outlook
from sim_core.recording.recording import Recording
from sim_core.recording.source import Source

FORESIGHT_S = 2.0  # of provisional future, for the animation
_LEAST_FORESIGHT_S = 1.3
_BETWEEN_OUTLOOKS_S = 0.1  # at least, while the stick keeps moving
_FARTHEST_AHEAD_S = 0.3  # that a coach's call takes the match
_STICK_STEP = 0.04  # a smaller move is a trembling thumb or a panning camera, and is not passed on
_LONGEST_WAIT_S, _LOOK_S = 180.0, 0.5  # for a restart, and between two looks for it
_BEFORE_A_RESTART_S = 1.5
_CHEST = 1.2  # m
_ROUNDING = 1e-6  # of a frame


class Mark(NamedTuple):
    """Where the steered man is, and which way he is sent."""

    place: complex  # m, on the floor
    stick: complex  # in the field's frame, with a length of up to 1


@dataclass
class Grip:
    """What his hands are doing. The stick is as he sees it: right, and up the picture."""

    stick: complex = 0j
    sprint: bool = False
    button: Button = Button.NONE  # pressed, and not yet passed on


class Takeover:
    """`person` is a column of the frames, or WHOEVER_HAS_IT in `team`."""

    def __init__(self, match: LiveMatch, team: int, person: int, camera: SteadyCamera) -> None:
        self.team, self.person, self.grip = team, person, Grip()
        self.view: View | None = None  # the picture that he steers by
        self._match, self._camera, self._stick = match, camera, 0j
        self._outlook, self._is_stale = Outlook(match.recording), True
        self._time, self._foreseen_at = 0.0, -math.inf

    @property
    def outlook(self) -> Recording:
        """As the match would go on if his hands stayed as they are."""
        self._come_back()
        recording, outlook = self._match.recording, self._outlook
        is_short = outlook.duration < recording.duration + _LEAST_FORESIGHT_S
        now = self._match.state.time
        is_due = self._is_stale and now >= self._foreseen_at + _BETWEEN_OUTLOOKS_S
        if is_due or (is_short and not recording.finished):
            self._match.foresee(outlook, FORESIGHT_S)
            self._is_stale, self._foreseen_at = False, now
        return outlook

    @property
    def steered(self) -> int:
        """The column of the man who answers to him now, or NOBODY."""
        pad = self._match.state.pad
        return self._match.column_of(int(pad.steering)) if pad.held else NOBODY

    def take_hold(self, time: float) -> None:
        """All that had been played beyond the picture at `time` is dropped."""
        self._match.go_back_to_tick(_tick_for(time))
        self._time, self._is_stale, self._foreseen_at = time, True, -math.inf

    def let_go(self) -> None:
        self.grip.button = Button.NONE
        self._match.steer(held=False, button=Button.NONE)

    def play_to(self, time: float) -> None:
        self._come_back()
        grip, match = self.grip, self._match
        stick = grip.stick * _rightwards(self.view)
        if abs(stick - self._stick) > _STICK_STEP or not stick:
            self._stick = stick
        self._is_stale |= match.steer(
            held=True,
            team=self.team,
            person=self.person,
            x=self._stick.real,
            y=self._stick.imag,
            sprint=grip.sprint,
        )
        if grip.button:
            self._is_stale |= match.steer(button=grip.button, pressed_at=match.state.time)
            grip.button, self._foreseen_at = Button.NONE, -math.inf
        match.play_to_tick(_tick_for(time))
        self._time = time

    def wait_for_restart(self, time: float) -> float:
        """Play through a stoppage. Returns a time shortly before the ball is live again."""
        match, until = self._match, time
        if moment_at(match.recording, time).match.live:
            return time
        self.let_go()
        while until < time + _LONGEST_WAIT_S and not match.recording.finished:
            match.extend_to(until + _LOOK_S)
            if moment_at(match.recording, until).match.live:
                break
            until += _LOOK_S
        until = min(max(until - _BEFORE_A_RESTART_S, time), match.recording.duration)
        self.take_hold(until)
        return until

    def camera(self, leader: Camera, mark: Mark | None) -> Camera:
        self._camera.leader = leader
        self._camera.man = mark and np.array([mark.place.real, mark.place.imag, _CHEST])
        return self._camera

    def mark(self, moment: Moment) -> Mark | None:
        if (steered := self.steered) == NOBODY:
            return None
        body = moment.bodies[steered]
        return Mark(complex(body["x"], body["y"]), self._stick) if body["present"] else None

    @property
    def who(self) -> str:
        """The chosen man or his substitute. Once he is sent off, it is the team."""
        header, pilot = self._match.recording.header, self._match.state.pilot
        heard = self.steered != NOBODY and self._match.column_of(pilot.asked_for) == self.person
        if self.person == WHOEVER_HAS_IT or (heard and not pilot.follows):
            return (header.home if self.team == HOME else header.away).name
        man = header.cast[self.steered if heard else self.person]
        return f"{man.number} {man.name}"

    def _come_back(self) -> None:
        """To the playhead, if the match has been played out for a save."""
        if self._match.state.time > self._time + _FARTHEST_AHEAD_S:
            self.take_hold(self._time)


def steerable(source: Source, time: float) -> LiveMatch:
    """Raises an InputError that says why it is not."""
    if not isinstance(source, LiveMatch):
        kind = "real" if source.recording.header.origin else "saved"
        raise InputError(
            f"This is a {kind} match, so all that happens in it is settled. "
            "To play, start a new match from the menu."
        )
    if source.recording.finished and time >= source.recording.duration:
        raise InputError("The match is over. Go back into it, or start a new one.")
    if _tick_for(time) < source.first_tick:
        raise InputError("This is before the what-if began, so it is settled. Go on a little.")
    return source


def team_to_steer(recording: Recording, time: float, body: int) -> int:
    """That of a man who can be taken over then."""
    person = recording.header.cast[body]
    if person.team not in (HOME, AWAY):
        raise InputError("The officials cannot be taken over. Click a player.")
    if not moment_at(recording, time).bodies["present"][body]:
        raise InputError(f"{person.name} is not on the field. Click a player who is.")
    return person.team


def _tick_for(time: float) -> int:
    """That by which the frames either side of `time` have been filmed."""
    return (math.floor(time * FRAME_RATE + _ROUNDING) + 1) * (TICK_RATE // FRAME_RATE) + 1


def _rightwards(view: View | None) -> complex:
    """The way along the floor that is to the right in the picture."""
    ahead = complex(*(view.target - view.eye)[:2]) if view else 0j
    return -1j * ahead / abs(ahead) if ahead else 1 + 0j
