"""The flourish that gives each man his gestures, and puts them into a sport's graph."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from animation.actions import MAX_WIND_UP_S, Action
from animation.arrays import Flags, Floats
from animation.circumstances import Circumstances, Setting
from animation.graph import Graph, OneShot
from animation.life.gesture import Gesture
from animation.life.occasion import occasions_of
from animation.life.reactions import Reactions, Urge, gestures_in, urges_of
from animation.life.timing import Leeway, Showing, acted_on, engrossed, kept_up
from animation.life.weariness import WEARINESS, weariness
from animation.vectors import ZERO
from sim_core.recording.events import TOUCHES
from sim_core.recording.frames import FRAME_RATE, OFFICIALS, Hand, Move, Stance

RECOVERY_FRAMES = 7  # after a move or a landing, in which he still follows through
_GONE_S = 1.0  # after a gesture is given up, by when nothing is left of it
_ARMS_TAKEN = np.array([each not in (Stance.FREE, Stance.MARK, Stance.READY) for each in Stance])

Duty = Callable[[Setting], Mapping[int, Flags]]  # by body, the frames in which he has it


class _Cast(NamedTuple):
    urges: dict[int, list[Urge]]
    busy: Flags  # (cast, frames)
    speeds: Floats
    duties: Sequence[tuple[Gesture, Mapping[int, Flags]]]
    stopped: bool  # whether the ball is ever dead in the stretch itself


@dataclass(frozen=True, eq=False)
class Life:
    reactions: Reactions
    hard_pace: float  # m/s: five seconds of this leave a fresh man blown
    duties: Mapping[Gesture, Duty] = field(default_factory=dict)  # postures, with their causes

    @property
    def gestures(self) -> list[Gesture]:
        return list(dict.fromkeys([*gestures_in(self.reactions), *WEARINESS, *self.duties]))

    def showings(self, setting: Setting, body: int) -> list[Showing]:
        """Later ones are laid over earlier ones."""
        cast = setting.once(self._survey)
        leeway = Leeway(setting, body, cast.busy[body], cast.speeds[body])
        urges = cast.urges.get(body, [])
        showings = acted_on(urges, leeway)
        for posture, causes in cast.duties:
            if body in causes:
                showings = [*kept_up(posture, causes[body], 0.0, leeway), *showings]
        if cast.stopped and setting.recording.header.cast[body].team != OFFICIALS:
            showings = [*weariness(leeway, self.hard_pace, engrossed(urges, leeway)), *showings]
        return showings

    def __call__(self, actions: list[Action], around: Circumstances) -> list[Action]:
        """Gestures go under the moves, which have the last word."""
        origin, showings = around.origin, self.showings(around.setting, around.body)
        current = (each for each in showings if min(each.end, each.given_up + _GONE_S) > origin)
        return [*(_action(each, origin) for each in current), *actions]

    def _survey(self, setting: Setting) -> _Cast:
        match, bodies = setting.frames
        x, y = (np.diff(bodies[axis].T, prepend=bodies[axis][:1].T) for axis in "xy")
        duties = [(posture, duty(setting)) for posture, duty in self.duties.items()]
        urges, speeds = urges_of(self.reactions, setting), FRAME_RATE * np.sqrt(x * x + y * y)
        stopped = not match["live"][setting.stride :].all()
        return _Cast(urges, _busy(setting), speeds, duties, stopped)


def enlivened(graph: Graph, life: Life) -> Graph:
    extras = {**graph.extras, **dict(_named(life.gestures))}
    return replace(graph, flourishes=(*graph.flourishes, life), extras=extras)


def _named(gestures: Sequence[Gesture]) -> Iterator[tuple[str, OneShot]]:
    """A Pointing's gestures share a name, and are numbered."""
    names = [gesture.name for gesture in gestures]
    for index, gesture in enumerate(gestures):
        number = names[:index].count(gesture.name)
        yield f"{gesture.name} {number + 1}" if number else gesture.name, gesture.shot


def _busy(setting: Setting) -> Flags:
    match, bodies = setting.frames
    moving, now = bodies["move"] != Move.NONE, setting.start + np.arange(len(match)) / FRAME_RATE
    to_go = bodies["contact_time"] - now[:, None]
    spent = (moving & (to_go <= 0.0)) | (bodies["z"] > 0.0)
    spent |= match["holder"][:, None] == np.arange(spent.shape[1])
    for touch in occasions_of(setting, TOUCHES, setting.start):
        if 0 <= touch.player < spent.shape[1]:
            spent[setting.frame_at(touch.time), touch.player] = True
    busy = (moving & (to_go < MAX_WIND_UP_S)) | (bodies["present"] == 0)
    busy |= _ARMS_TAKEN.take(bodies["stance"], mode="clip")
    for later in range(RECOVERY_FRAMES):
        busy[later:] |= spent[: len(spent) - later]
    return np.ascontiguousarray(busy.T)


def _action(showing: Showing, origin: float) -> Action:
    shot, begin = showing.gesture.shot, showing.begin - origin
    contact = begin + shot.wind_up
    shot = replace(shot, follow_through=showing.end - origin - contact)
    given_up = showing.given_up - origin
    return Action(shot, Hand.NONE, showing.side, begin, contact, given_up, ZERO, showing.aim)
