"""Drills on a loop in a window, to be turned round, slowed and stepped through."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from itertools import cycle

from direct.showbase.DirectObject import DirectObject
from panda3d.core import WindowProperties

from game.preparation import jobs_for_the_studio
from game.studio.studio import Studio
from game.studio.takes import Angle, Picture, Take
from game.video import do_jobs
from game.window import Window
from sim_core.geometry import clamp

KEYS = (
    "Left and right turn him, up and down zoom, space pauses, comma and full stop step, "
    "S slows, N shows the next one, Q quits."
)
_TURN, _ZOOM, _SPANS = 15.0, 1.15, (0.5, 6.0)  # degrees; a factor; m
_STEP_S, _SLOW, _RATE = 0.02, 0.25, 60.0


class Turntable:
    def __init__(self, angle: Angle) -> None:
        self.angle, self.time, self.speed = angle, 0.0, 1.0
        self.paused = self.wants_next = self.has_quit = False

    def press(self, key: str) -> None:
        angle = self.angle
        if turn := {"arrow_left": _TURN, "arrow_right": -_TURN}.get(key):
            self.angle = replace(angle, bearing=angle.bearing + turn)
        elif zoom := {"arrow_up": 1 / _ZOOM, "arrow_down": _ZOOM}.get(key):
            self.angle = replace(angle, span=clamp(angle.span * zoom, *_SPANS))
        elif step := {",": -_STEP_S, ".": _STEP_S}.get(key):
            self.paused, self.time = True, self.time + step
        elif key == "s":
            self.speed = 1.0 + _SLOW - self.speed
        self.paused ^= key == "space"
        self.wants_next |= key == "n"
        self.has_quit |= key in ("q", "control-q", "escape")

    def advance(self, seconds: float, duration: float) -> None:
        self.time = (self.time + (0.0 if self.paused else self.speed * seconds)) % duration


def show_takes(takes: Mapping[str, Take], angle: Angle, picture: Picture) -> None:
    table, keys, (size, quality, staging) = Turntable(angle), DirectObject(), picture
    with closing(Window(size)) as window:
        do_jobs(jobs_for_the_studio(), lambda seconds: window.next_frame(1 / seconds))
        thrower = window.base.buttonThrowers[0].node()
        thrower.set_button_down_event("pressed")
        thrower.set_button_repeat_event("pressed")
        keys.accept("pressed", table.press)
        try:
            for name, (recording, graph) in cycle(takes.items()):
                window.base.win.request_properties(WindowProperties(title=f"Sideline: {name}"))
                with closing(Studio(window.base, recording, quality, staging, graph)) as studio:
                    _loop(window, studio, table, recording.duration)
                if table.has_quit or not window.is_open:
                    return
        finally:
            keys.ignore_all()


def _loop(window: Window, studio: Studio, table: Turntable, duration: float) -> None:
    table.time, table.wants_next = 0.0, False
    while window.is_open and not (table.has_quit or table.wants_next):
        studio.show(table.time, table.angle)
        table.advance(window.next_frame(_RATE), duration)
