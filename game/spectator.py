"""The spectator's side of the window, without Panda3D: what each command does, and what the
controls show."""

import re
import sys
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from game.cameras.crew import CAMERAS, Crew
from game.overlays.control_bar import CameraPicker, ControlBar
from game.overlays.graphic import Graphic
from game.overlays.help_panel import HelpPanel
from game.overlays.notice import Notice
from game.overlays.theme import GOLD, RED
from game.playback import Playback
from sim_core.errors import SidelineError
from sim_core.recording.file import save_recording
from sim_core.recording.header import Header

SKIP_S = 5.0
NOTICE_S = 6.0
_KEY_DRAG = 0.03  # one press of a key moves the camera like a drag over this share of the picture
_KEY_ZOOM = 0.5  # steps of the wheel


class Spectator:
    def __init__(self, playback: Playback, crew: Crew) -> None:
        self.playback = playback
        self.crew = crew
        self.panel: str | None = None  # "help" or "cameras", while one is open
        self.has_quit = False
        self._notice: Notice | None = None
        self._notice_left = 0.0
        self._commands = {**self._camera_commands(), **self._match_commands()}

    def do(self, command: str) -> None:
        self._commands[command]()

    def advance(self, elapsed: float) -> None:
        self.playback.advance(elapsed)
        self._notice_left -= elapsed

    def graphics(self, hovered: str | None) -> list[Graphic | None]:
        """`hovered` is the command of the button under the pointer."""
        playback = self.playback
        return [
            ControlBar(self.crew.on_air.title, playback.speed, playback.paused, hovered),
            HelpPanel() if self.panel == "help" else None,
            CameraPicker(self.crew.name, hovered) if self.panel == "cameras" else None,
            self._notice if self._notice_left > 0 else None,
        ]

    def _camera_commands(self) -> dict[str, Callable[[], None]]:
        crew = self.crew
        return {
            **{name: partial(self._cut_to, name) for name in CAMERAS},
            "next camera": crew.cut_to_next,
            "raise": lambda: crew.on_air.drag(0.0, _KEY_DRAG),
            "lower": lambda: crew.on_air.drag(0.0, -_KEY_DRAG),
            "turn left": lambda: crew.on_air.drag(-_KEY_DRAG, 0.0),
            "turn right": lambda: crew.on_air.drag(_KEY_DRAG, 0.0),
            "closer": lambda: crew.on_air.zoom(_KEY_ZOOM),
            "farther": lambda: crew.on_air.zoom(-_KEY_ZOOM),
            "cameras": partial(self._toggle, "cameras"),
        }

    def _match_commands(self) -> dict[str, Callable[[], None]]:
        playback = self.playback
        return {
            "pause": playback.toggle_pause,
            "slower": playback.slower,
            "faster": playback.faster,
            "normal speed": partial(setattr, playback, "speed", 1.0),
            "back": partial(playback.skip, -SKIP_S),
            "forward": partial(playback.skip, SKIP_S),
            "restart": partial(playback.seek, 0.0),
            "save": self._save,
            "help": partial(self._toggle, "help"),
            "dismiss": partial(setattr, self, "panel", None),
            "quit": partial(setattr, self, "has_quit", True),
        }

    def _cut_to(self, name: str) -> None:
        self.crew.cut_to(name)
        if self.panel == "cameras":
            self.panel = None

    def _toggle(self, panel: str) -> None:
        self.panel = None if self.panel == panel else panel

    def _save(self) -> None:
        recording = self.playback.recording
        try:
            path = _unused_path(recording.header)
            save_recording(recording, path)
        except (SidelineError, OSError) as error:
            self._notice = Notice("NOT SAVED", RED, str(error))
        else:
            print(f"Saved {path}", file=sys.stderr)  # the notice may have to cut it short
            self._notice = Notice("SAVED", GOLD, f"{path.name} in {path.parent}")
        self._notice_left = NOTICE_S


def _unused_path(header: Header) -> Path:
    """In the working folder. An earlier file is never replaced."""
    teams = re.findall(r"\w+", f"{header.home.short_name:.20} {header.away.short_name:.20}".lower())
    stem = "-".join([*teams, f"seed{header.seed}"])
    names = (f"{stem}-{copy}" if copy > 1 else stem for copy in count(1))
    return next(path for name in names if not (path := Path.cwd() / f"{name}.sideline").exists())
