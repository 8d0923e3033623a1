"""Watching matches in a window: one after another, with the menu between and over them."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from typing import Protocol

from game.cameras.crew import DEFAULT_CAMERA, Crew
from game.inputs import Pointer, pointer_of
from game.memory import hand_back_spare_memory, let_go_of_scenes
from game.menus.menu import Menu, Message, Page
from game.menus.pages.frame import draw_menu, scale_for_menu
from game.menus.preferences import PreferencesFile, settings_path
from game.menus.setup import Book, Booking, MatchSetup, Open, Opener, WhatIf
from game.overlays.notice import Notice
from game.overlays.theme import GOLD, RED
from game.playback import check_speed, check_start
from game.preparation import jobs_for, jobs_to_play, jobs_to_teach
from game.screen import DEFAULT_SIZE, Size, check_size, has_display, parse_quality
from game.sitting import Outset, Sitting
from game.stage.display import default_quality
from game.stage.quality import Quality
from game.stage.staging import AS_BUILT, Staging
from game.waiting import wait_for
from game.widgets.surface import Surface
from game.widgets.ui import Ui
from game.window import FASTEST_RATE, Window
from sim_core.errors import SidelineError

_STILL_RATE = 60.0  # frames a second, while the match stands still


class Designer(Protocol):
    """`tools.designer.designer.Designer`, which this folder may not import."""

    def visit(self, has_match: bool) -> MatchSetup | None: ...
    def close(self) -> None: ...


MakeDesigner = Callable[[Window, Pointer, PreferencesFile], Designer]


def watch(
    opener: Opener,
    camera: str = DEFAULT_CAMERA,
    speed: float = 1.0,
    quality: Quality | str | None = None,
    size: Size = DEFAULT_SIZE,
    staging: Staging = AS_BUILT,
    *,
    at: float = 0.0,
    highlights: bool = False,
    book: Book | None = None,
    open_files: Open | None = None,
    what_if: WhatIf | None = None,
    design: MakeDesigner | None = None,
    file: PreferencesFile | None = None,
) -> None:
    """Show the match, and any others that the menu can `book`, until the user closes the window.
    With no `quality` it is as he last set it, or chosen to suit the graphics card."""
    Crew(opener.booking.recording.header, camera)  # a wrong name should not wait for the compiler
    check_speed(speed)
    check_start(opener.booking.recording, at)
    check_size(size)
    preset = None if quality is None else parse_quality(quality)
    if not has_display():
        raise SidelineError(
            "There is no display to open a window on. `sideline render` makes pictures and clips "
            "without one: sideline render basketball --at 30 --out clip.mp4"
        )
    file = file or PreferencesFile(settings_path())
    menu = Menu(file.preferences, book, preset, open_files, what_if)
    with (
        closing(Window(size)) as window,
        closing(Viewer(window, menu, file, pointer_of(window.base), design)) as viewer,
    ):
        if viewer.begin(opener.take(), Outset(camera, speed, highlights, staging, at)):
            viewer.run()


class Viewer:
    """Call `begin`, and then `run`, or `frame` again and again."""

    def __init__(
        self,
        window: Window,
        menu: Menu,
        file: PreferencesFile,
        pointer: Pointer,
        design: MakeDesigner | None = None,
    ) -> None:
        self.window, self.menu, self._file, self._pointer = window, menu, file, pointer
        self._surface = Surface(window.base, pointer)
        self._usual_quality = default_quality(window.base)
        self._sitting: Sitting | None = None
        self._has_had_scenes = False  # until then, a start need not wait to let go of them
        self._design = design
        self.designer: Designer | None = None  # from its first visit
        self.widgets: Ui | None = None  # the menu as it was last drawn, while it is open

    @property
    def sitting(self) -> Sitting:
        assert self._sitting
        return self._sitting

    def begin(self, booking: Booking, outset: Outset) -> bool:
        """Make this the match in the window, once it is ready. False if the user will not wait."""
        self._clear_the_window()
        header, may_cancel = booking.recording.header, self._sitting is not None
        jobs = jobs_for(booking.source) + (jobs_to_teach(header.sport) if booking.teach else [])
        self._has_had_scenes |= bool(jobs)  # the venue is shown meanwhile
        if not wait_for(jobs, self.window, header, may_cancel, outset.staging.floodlights):
            return False
        if booking.setup:
            booking.setup.floodlights = outset.staging.floodlights
        self._sitting = Sitting(booking, self._file.preferences, outset)
        self.menu.attend(booking, self._sitting.spectator)
        if booking.warnings:
            tag = "WHAT IF" if booking.original else "IMPORTED"
            self._sitting.spectator.tell(Notice(tag, GOLD, "\n".join(booking.warnings)))
        return True

    def run(self) -> None:
        while self.window.is_open and not self.sitting.spectator.has_quit:
            self.frame()

    def frame(self) -> None:
        """Draw one, take the user's input, and move the match on."""
        menu, sitting = self.menu, self.sitting
        is_first = self._be_on_air()
        self._open_menu_if_asked()
        if menu.bench:
            menu.bench.reload()
        menu.follow_work()
        is_held = menu.is_open
        if is_held:
            self._show_menu()
        else:
            self._show_match()
        is_still = is_held or sitting.playback.paused or sitting.playback.at_end
        elapsed = self.window.next_frame(_STILL_RATE if is_still else FASTEST_RATE)
        if is_first:  # shaders have compiled and meshes gone to the driver, and the match waited
            hand_back_spare_memory()
        elif not is_held:
            sitting.advance(elapsed)
        self._keep_settings()
        self._do_as_the_menu_asks()

    def close(self) -> None:
        self.menu.close()
        self.menu.stop_work()
        self._file.save()
        if self._sitting:
            self._sitting.spectator.stop_waiting()
            self._sitting.go_off_air()
        if self.designer:
            self.designer.close()
        self._surface.close()

    def _open_menu_if_asked(self) -> None:
        spectator = self.sitting.spectator
        if spectator.wants_menu or spectator.wants_what_if:
            spectator.stop_waiting()
            self.menu.open()
        if spectator.wants_what_if:
            self.menu.turn_to(Page.WHAT_IF)
        spectator.wants_menu = spectator.wants_what_if = False

    def _do_as_the_menu_asks(self) -> None:
        """What needs the whole window, and so must wait for the end of a frame."""
        menu = self.menu
        if menu.wants_designer:
            menu.wants_designer = False
            menu.attempt(self._visit_designer)
        if action := menu.awaits_engine:
            menu.awaits_engine = None
            menu.attempt(self._compile_for, action)
        if booking := menu.take_next_match():
            self._change_to(booking)

    def _visit_designer(self) -> None:
        """The match leaves the air, since the designer shows scenes of its own."""
        if self.designer is None:
            if self._design is None:
                raise SidelineError("This window has no designer. Run `sideline design` for that.")
            self.designer = self._design(self.window, self._pointer, self._file)
        self._clear_the_window()
        try:
            setup = self.designer.visit(has_match=True)
        except Exception:
            self.designer.close()  # it leaves a draft, which a fresh one will offer
            self.designer = None
            raise
        self.menu.turn_to(self.menu.page)  # any strategy on it may have changed
        if setup:
            self.menu.play(setup)

    def _compile_for(self, action: Callable[[], None]) -> None:
        header = self.sitting.booking.recording.header
        self._clear_the_window()
        floodlights = self.sitting.outset.staging.floodlights
        if wait_for(jobs_to_play(header.sport), self.window, header, True, floodlights):
            action()

    def _be_on_air(self) -> bool:
        """Returns whether the scene had to be built."""
        quality = self.menu.quality or self._usual_quality
        if quality == self.sitting.quality:
            return False
        self.sitting.go_off_air()
        if self._has_had_scenes or self.designer:
            let_go_of_scenes(self.window.base)
        self._has_had_scenes = True
        self.sitting.go_on_air(self.window.base, quality, self._pointer)
        return True

    def _clear_the_window(self) -> None:
        self._put_menu_away()
        if self._sitting:
            self._sitting.go_off_air()
            let_go_of_scenes(self.window.base)

    def _show_match(self) -> None:
        self._put_menu_away()
        broken = self.menu.bench.standing_notice if self.menu.bench else None
        self.sitting.show(broken or self.menu.supposing.standing_notice)

    def _show_menu(self) -> None:
        self.sitting.show_held()
        self.menu.advance()
        scale = scale_for_menu(self.sitting.broadcast.layer.size, self._file.preferences.ui_scale)
        self.widgets = draw_menu(self._surface, scale, self.menu)

    def _put_menu_away(self) -> None:
        self._surface.hide()
        self.widgets = None

    def _keep_settings(self) -> None:
        if not self._surface.is_busy:  # not at each step of a slider
            self._file.save()
        if complaint := self._file.take_complaint():
            self.sitting.spectator.tell(Notice("SETTINGS", RED, complaint))
            self.menu.message = Message(complaint, is_error=True)

    def _change_to(self, booking: Booking) -> None:
        """If it cannot be shown, the last match is still there."""
        outset = Outset(staging=_staging_for(booking, self.sitting))
        if booking.at is not None:
            outset = outset._replace(at=booking.at, crew=self.sitting.spectator.crew)
        self.menu.attempt(self._start, booking, outset)

    def _start(self, booking: Booking, outset: Outset) -> str | None:
        """The original of a what-if waits where it was left."""
        if not self.begin(booking, outset):
            return "That match was not started."
        self.sitting.playback.paused = booking.at is not None and booking.original is None
        return None


def _staging_for(booking: Booking, last: Sitting) -> Staging:
    """The user's own athlete stays. His clips stand in for those of one sport."""
    sport, staging = booking.recording.header.sport, last.outset.staging
    same_sport = sport == last.booking.recording.header.sport
    at_night = booking.setup.floodlights if booking.setup else same_sport and staging.floodlights
    return replace(staging, floodlights=at_night, clips=staging.clips if same_sport else None)
