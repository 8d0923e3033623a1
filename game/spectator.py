"""The spectator's side of the window, without Panda3D: what each command does, and what the
controls show."""

import math
import sys
from collections.abc import Callable
from functools import partial

from game.cameras.camera import View
from game.cameras.crew import CAMERAS, DEFAULT_CAMERA, PERSONAL, Crew
from game.cameras.steady import SteadyCamera
from game.keys import TRAVEL
from game.menus.setup import Teach, Teaching
from game.overlays.control_bar import CameraPicker, ControlBar
from game.overlays.graphic import Graphic
from game.overlays.help_panel import HelpPanel
from game.overlays.match_clock import has_reached, time_at
from game.overlays.notice import Notice
from game.overlays.panels.desk import Desk
from game.overlays.playing_keys import PlayingKeys
from game.overlays.theme import GOLD, RED
from game.playback import Playback
from game.playing_ahead import PlayingAhead
from game.quick_save import quick_save
from game.settings import Graphics, Settings
from game.takeover import Takeover, steerable, team_to_steer
from sim_core.errors import InputError, SidelineError
from sim_core.pad import WHOEVER_HAS_IT
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.moment import moment_at

SKIP_S = 5.0
NOTICE_S = 6.0
CONTROLS_S = 5.0  # how long the buttons stay after the last key or move of the mouse
_WELCOME_S = 12.0  # and at first, so that a newcomer finds the menu
_KEYS_S = 15.0  # how long the keys for playing stay, after a takeover
_WHILE_PLAYING = {"pause", "skip replay", "normal speed"}  # other commands of time hand back
_SPEEDS = {"slower", "faster"}  # these do not give up a far seek
_NOT_FOR_PLAYING = (DEFAULT_CAMERA, "behind", *PERSONAL)
_LEARNING = Notice("LEARNING", GOLD, "From your play so far. You can play on.")

Commands = dict[str, Callable[[], object]]


class Spectator:
    def __init__(
        self,
        playback: Playback,
        crew: Crew,
        settings: Settings | None = None,
        teach: Teach | None = None,
    ) -> None:
        self.playback, self.crew, self.settings = playback, crew, settings or Settings()
        self.panel: str | None = None  # "help" or "cameras", while one is open
        self.figures: str | None = None  # the statistics panel that he has turned to
        self.view: View | None = None  # the picture before him
        self.held: set[str] = set()  # of TRAVEL
        self.has_quit = self.wants_menu = self.wants_what_if = self.has_gamepad = False
        self._teach, self._keys_left = teach, 0.0
        self.teaching: Teaching | None = None  # until he has been told how it went
        self.playing_ahead: PlayingAhead | None = None  # the picture waits for it
        self._watched_on: str | None = None  # the camera to go back to, when he stops playing
        self._desk = Desk(playback.recording)
        self._notice: Notice | None = None
        self._notice_left, self._controls_left = 0.0, _WELCOME_S
        self._commands = (
            self._camera_commands()
            | self._time_commands()
            | self._graphics_commands()
            | self._playing_commands()
            | self._program_commands()
        )
        self._cut_to(crew.name)

    @property
    def followed(self) -> int | None:
        """The player whom he picked, while a camera is on him."""
        return self.crew.subject.chosen if self.crew.name in PERSONAL else None

    @property
    def takeover(self) -> Takeover | None:
        return self.playback.takeover

    @property
    def _is_saving(self) -> bool:
        return self.playing_ahead is not None and self.playing_ahead.is_save

    def do(self, command: str) -> None:
        """One of those in `game.keys`, a button's, or `seek` and a time."""
        self.stir()
        if self._is_saving and command != "quit":
            return
        if command.startswith("seek ") or command in self._time_commands().keys() - _WHILE_PLAYING:
            self.hand_back()
            if command not in _SPEEDS:
                self.stop_waiting()
        if command.startswith("seek "):
            self.playback.seek(float(command.removeprefix("seek ")))
        else:
            self._commands[command]()

    def seek_along(self, share: float) -> None:
        """To that place on the timeline."""
        if self._is_saving:
            return
        self.hand_back()
        playback = self.playback
        self._play_ahead(
            lambda: playback.seek(time_at(playback.recording, share)),
            partial(has_reached, playback.recording, share),
        )

    def stop_waiting(self) -> None:
        """For the match to be played ahead. A seek is dropped, but a save is seen through."""
        while self.playing_ahead and self._is_saving:
            self._wait_for(self.playing_ahead)
        self.playing_ahead = None

    def follow(self, body: int) -> None:
        """Or, for someone who is playing, change to him."""
        if self._is_saving:
            return
        self.crew.subject.chosen = body
        if self.takeover:
            self._attempt(partial(self._take_over_player, body))
        elif self.crew.name not in PERSONAL:
            self._cut_to("follow")

    def play_as(self, team: int, person: int = WHOEVER_HAS_IT) -> None:
        """Take over one of its players. Raises an InputError that says why he cannot."""
        self.stop_waiting()
        playback = self.playback
        match = steerable(playback.source, playback.time)
        if self.takeover:
            self.takeover.team, self.takeover.person = team, person
            return
        self.held.clear()
        glides = self.crew.name == "sideline"
        if self.crew.name in _NOT_FOR_PLAYING:
            self._watched_on = self.crew.name
            self._cut_to("sideline")
        camera = SteadyCamera(self.crew.on_air, self.view if glides else None)
        playback.take_over(Takeover(match, team, person, camera))
        self.panel, self._controls_left, self._keys_left = None, 0.0, _KEYS_S

    def hand_back(self) -> None:
        self.playback.hand_back()
        if self._watched_on:
            self._cut_to(self._watched_on)

    def tell(self, notice: Notice) -> None:
        self._notice, self._notice_left = notice, NOTICE_S

    def stir(self) -> None:
        """He has touched the mouse or a key, so he may want the buttons."""
        self._controls_left = max(self._controls_left, CONTROLS_S)

    def advance(self, elapsed: float) -> None:
        if self.takeover:
            self.takeover.view = self.view
        if self.playing_ahead:
            self._wait_for(self.playing_ahead)
        else:
            self.playback.advance(elapsed)
        if self.playback.at_end or (self._watched_on and not self.takeover):
            self.hand_back()
        self._notice_left -= elapsed
        self._controls_left -= elapsed
        self._keys_left -= elapsed
        if self.teaching and self.teaching.done():
            self._tell_of(self.teaching)
        for direction in self.held:
            self.crew.on_air.travel(*(elapsed * share for share in TRAVEL[direction]))

    def graphics(self, hovered: str | None) -> list[Graphic | None]:
        """`hovered` is the command of the button under the pointer."""
        playhead = self.playback.showing.playhead
        return [
            self._desk.named(self.figures, playhead, self.followed) if self.figures else None,
            self._control_bar(hovered),
            HelpPanel() if self.panel == "help" else None,
            CameraPicker(self.crew.name, hovered) if self.panel == "cameras" else None,
            self._playing_keys(),
            self._present_notice(),
        ]

    def _play_ahead(self, then: Callable[[], object], is_enough: Callable[[], bool]) -> None:
        self._wait_for(PlayingAhead(self.playback.source, then, is_enough))

    def _wait_for(self, playing: PlayingAhead) -> None:
        self.playing_ahead = None
        try:
            if not playing.advance():
                self.playing_ahead = playing
        except (SidelineError, OSError) as error:
            self.tell(Notice("NOT SAVED" if playing.is_save else "STOPPED", RED, str(error)))

    def _present_notice(self) -> Notice | None:
        if self.playing_ahead:
            return self.playing_ahead.notice
        if self._notice_left > 0:
            return self._notice
        return _LEARNING if self.teaching else None

    def _playing_keys(self) -> PlayingKeys | None:
        """They hide some of the play, so they stay only until he has had time to learn them."""
        wanted = max(self._keys_left, self._controls_left) > 0 or self.playback.paused
        if not (self.takeover and wanted) or self.panel or self.figures:
            return None
        return PlayingKeys(
            self.takeover.who, self.playback.recording.header.sport, self.has_gamepad
        )

    def _control_bar(self, hovered: str | None) -> ControlBar | None:
        """It leaves a plainly running match to itself."""
        playback = self.playback
        unusual = playback.paused or playback.at_end or playback.reversed or playback.speed != 1
        if not (unusual or hovered or self.panel or self._controls_left > 0):
            return None
        return ControlBar(
            self.crew.on_air.title,
            playback.speed,
            playback.paused,
            hovered,
            playback.reversed,
            playback.highlights_only,
            not self.settings.sound.on,
        )

    def _camera_commands(self) -> Commands:
        return {
            **{name: partial(self._ask_for, name) for name in CAMERAS},
            "next camera": lambda: self._cut_to(self.crew.next_name),
            "cameras": partial(self._open_or_close, "cameras"),
        }

    def _time_commands(self) -> Commands:
        playback = self.playback
        return {
            "pause": playback.toggle_pause,
            "slower": playback.slower,
            "faster": playback.faster,
            "normal speed": partial(setattr, playback, "speed", 1.0),
            "step back": partial(playback.step, -1),
            "step on": partial(playback.step, 1),
            "reverse": playback.toggle_reverse,
            "back": partial(playback.skip, -SKIP_S),
            "forward": partial(playback.skip, SKIP_S),
            "last score": playback.to_last_score,
            "next score": partial(
                self._play_ahead, playback.to_next_score, playback.knows_next_score
            ),
            "restart": partial(playback.seek, 0.0),
            "full time": partial(self.seek_along, math.inf),
            "highlights": partial(_flip, playback, "highlights_only"),
            "skip replay": playback.skip_replay,
        }

    def _graphics_commands(self) -> Commands:
        shown = self.settings.graphics
        return {
            **{f"toggle {name}": partial(_flip, shown, name) for name in Graphics.model_fields},
            "next figures": partial(self._turn_figures, 1),
            "last figures": partial(self._turn_figures, -1),
        }

    def _playing_commands(self) -> Commands:
        return {
            "take over": partial(self._attempt, self._take_over_or_hand_back),
            "play home": partial(self._attempt, partial(self.play_as, HOME)),
            "play away": partial(self._attempt, partial(self.play_as, AWAY)),
            "teach": self._teach_a_team,
        }

    def _program_commands(self) -> Commands:
        return {
            "menu": partial(setattr, self, "wants_menu", True),
            "what if": partial(setattr, self, "wants_what_if", True),
            "escape": self._escape,
            "dismiss": partial(setattr, self, "panel", None),
            "mute": partial(_flip, self.settings.sound, "on"),
            "save": self._save,
            "help": partial(self._open_or_close, "help"),
            "quit": partial(setattr, self, "has_quit", True),
        }

    def _ask_for(self, name: str) -> None:
        """Asked for again, a personal camera lets its player go, and follows the ball's."""
        if name == self.crew.name and name in PERSONAL:
            self.crew.subject.chosen = None
        self._cut_to(name)

    def _cut_to(self, name: str) -> None:
        """Nobody can steer by a camera that cuts, or that turns with his man."""
        if self.takeover and name in _NOT_FOR_PLAYING:
            name = "sideline"
        elif name != "sideline":
            self._watched_on = None
        self.crew.cut_to(name, self.view)
        # Whoever picks a camera of his own does not want the director to take it away.
        self.playback.replays_allowed = name == DEFAULT_CAMERA
        if self.panel == "cameras":
            self.panel = None

    def _open_or_close(self, panel: str) -> None:
        self.panel = None if self.panel == panel else panel

    def _turn_figures(self, pages: int) -> None:
        names = (None, *self._desk.names)
        self.figures = names[(names.index(self.figures) + pages) % len(names)]

    def _escape(self) -> None:
        """It closes the uppermost thing that is open. With nothing open, it opens the menu."""
        if self.playing_ahead:
            self.stop_waiting()
        elif self.panel:
            self.panel = None
        elif self.figures:
            self.figures = None
        else:
            self.wants_menu = True

    def _attempt(self, take_over: Callable[[], None]) -> None:
        try:
            take_over()
        except InputError as error:
            self.tell(Notice("NOT TAKEN OVER", RED, str(error)))

    def _take_over_or_hand_back(self) -> None:
        """With nobody picked, he plays for the team that has the ball."""
        recording, time = self.playback.recording, self.playback.time
        if self.takeover:
            self.hand_back()
        elif self.followed is not None:
            self._take_over_player(self.followed)
        else:
            self.play_as(AWAY if moment_at(recording, time).match.possession == AWAY else HOME)

    def _take_over_player(self, body: int) -> None:
        steerable(self.playback.source, self.playback.time)
        self.play_as(team_to_steer(self.playback.recording, self.playback.time, body), body)

    def _teach_a_team(self) -> None:
        if self._teach is None:
            mend = "This window cannot teach. Save the match for `sideline learn`."
            self.tell(Notice("NOTHING TAUGHT", RED, mend))
        elif not self.teaching:
            self.teaching = self._teach(self.playback.recording, self.playback.time)
            self._notice_left = 0.0

    def _tell_of(self, teaching: Teaching) -> None:
        self.teaching = None
        try:
            behaviour, strategy = teaching.result()
        except (SidelineError, OSError) as error:
            self.tell(Notice("NOTHING TAUGHT", RED, str(error)))
        else:
            print(f"Saved {behaviour} and {strategy}", file=sys.stderr)
            where = f"{behaviour.name} and its strategy, {strategy.name}, are in {strategy.parent}"
            self.tell(Notice("TAUGHT", GOLD, where))

    def _save(self) -> None:
        if self.takeover:  # the rest is played without him, and he then goes on from here
            self.takeover.let_go()
        self._wait_for(PlayingAhead(self.playback.source, self._write, is_save=True))

    def _write(self) -> None:
        if self.takeover:  # or he would make a kick that he asked for while he waited
            self.takeover.let_go()
        path = quick_save(self.playback.recording)
        print(f"Saved {path}", file=sys.stderr)  # the notice may have to cut it short
        self.tell(Notice("SAVED", GOLD, f"{path.name} in {path.parent}"))


def _flip(holder: object, switch: str) -> None:
    setattr(holder, switch, not getattr(holder, switch))
