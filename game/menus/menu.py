"""The menu without its widgets: where the user is in it, and what each choice does."""

import traceback
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.menus import teams
from game.menus.bench import Bench
from game.menus.dialogs import Dialog, FileChoice, PlannerChoice, TeamChoice
from game.menus.errand import in_words, is_foreseen
from game.menus.form import Form, usual_setup
from game.menus.opening import MATCH_SUFFIXES, Opening
from game.menus.preferences import Preferences
from game.menus.saving import Saving, name_for
from game.menus.setup import Book, Booking, MatchSetup, Open, WhatIf, seed_or_any
from game.menus.what_if import Supposing
from game.preparation import jobs_to_play
from game.spectator import Spectator
from game.stage.quality import Quality
from game.widgets.folders import Browser, working_folder
from sim_core.errors import InputError
from sim_core.recording.file import SUFFIX, load_recording
from sim_core.recording.source import Saved
from strategies.yaml_file import YAML_SUFFIXES

SIDES = ("home", "away")
_ROSTER_SUFFIXES = (".csv", ".xlsx", ".yaml", ".yml")


class Page(StrEnum):
    MATCH = "Match"
    NEW = "New match"
    COACH = "Coach"
    WHAT_IF = "What if"
    OPEN = "Open"
    SAVE = "Save"
    SETTINGS = "Settings"


class Message(NamedTuple):
    text: str
    is_error: bool = False


class Menu:
    """Widgets call what can fail through `attempt`. The viewer calls `take_next_match`."""

    def __init__(
        self,
        preferences: Preferences,
        book: Book | None,
        quality: Quality | None = None,
        open_files: Open | None = None,
        what_if: WhatIf | None = None,
    ) -> None:
        """`quality` holds for this run, or until the user chooses one."""
        self.preferences, self._book, self._run_quality = preferences, book, quality
        self.is_open, self.page = False, Page.MATCH
        self.form = Form(preferences.last_match or usual_setup("basketball"))
        self.dialogs: list[Dialog] = []  # the last is on show
        self.files: FileChoice | None = None  # the Open or Save page's
        self.saving: Saving | None = None
        self.opening: Opening | None = None
        self._open_files, self._what_if = open_files, what_if
        self.awaits_engine: Callable[[], None] | None = None  # for the viewer to compile, and call
        self.message: Message | None = None
        self.wants_designer = False
        self._next_match: Booking | None = None
        self._folder = working_folder()

    def attend(self, booking: Booking, spectator: Spectator) -> None:
        """This match is now the one in the window."""
        self.stop_work()
        self.booking, self.spectator = booking, spectator
        self.supposing = Supposing(self._what_if, booking, spectator)
        self.bench = Bench(booking.coach, spectator) if booking.coach else None
        if booking.setup:
            self.form.fill(booking.setup)
        self.page = Page.MATCH
        self.close()

    def stop_work(self) -> None:
        """Whatever goes on in the background, for a match that is leaving the window."""
        if hasattr(self, "supposing"):
            self.supposing.forget(wait=True)

    def follow_work(self) -> None:
        """Once in each frame, open or not."""
        self.supposing.follow(self._complain)

    def take_next_match(self) -> Booking | None:
        booking, self._next_match = self._next_match, None
        return booking

    @property
    def quality(self) -> Quality | None:
        return self._run_quality or self.preferences.quality

    def choose_quality(self, quality: Quality | None) -> None:
        self._run_quality, self.preferences.quality = None, quality

    def restore_defaults(self) -> str:
        self.preferences.restore_defaults()
        return "Every setting is as it was at first."

    def open(self) -> None:
        """A coach comes back to his page, as does someone who is trying out settings."""
        kept = (Page.COACH, Page.WHAT_IF, Page.SETTINGS)
        stays = self.page in kept and not self.spectator.playback.at_end
        self.is_open = True
        self.turn_to(self.page if stays else Page.MATCH)

    def close(self) -> None:
        self.is_open, self.saving, self.dialogs = False, None, []
        self._stop_opening()

    def back(self) -> None:
        self.message = None
        if self.saving:
            self.saving = None
        elif self.opening:
            self._stop_opening()
        elif self.dialogs:
            self.dialogs.pop()
        else:
            self.close()

    def turn_to(self, page: Page) -> None:
        self.page, self.dialogs, self.message, self.files, self.saving = page, [], None, None, None
        self._stop_opening()
        self.form.read_again()
        if page == Page.OPEN:
            suffixes = (SUFFIX, *YAML_SUFFIXES, *MATCH_SUFFIXES)
            self.files = self._file_choice("", suffixes, self._open_file)
        elif page == Page.WHAT_IF:
            self.supposing.look()
        elif page == Page.SAVE:
            name = name_for(self.booking.recording.header)
            self.files = FileChoice("", Browser(self._folder, [SUFFIX], name=name), self._save_as)

    def attempt(self, action: Callable[..., str | None], *arguments: Any) -> bool:
        """Show the line that `action` returns, or its error. Returns whether it went well."""
        try:
            said = action(*arguments)
        except Exception as error:  # a fault of ours must not cost the user his match
            if not is_foreseen(error):
                traceback.print_exc()
            self._complain(in_words(error))
            return False
        self.message = Message(said) if said else None
        return True

    def advance(self) -> None:
        """Once in each frame while it is open."""
        if self.saving and not self.attempt(self._save_a_little, self.saving):
            self.saving = None
        if self.opening and not self.attempt(self._see_if_opened, self.opening):
            self.opening = None

    def design(self) -> None:
        self.wants_designer = True

    def start(self) -> None:
        self.play(self.form.finished())

    def rematch(self) -> None:
        assert self.booking.setup
        self.play(self.booking.setup.model_copy(update={"seed": None}))

    def play(self, setup: MatchSetup) -> None:
        self._next_match = self._booked(setup)
        self.preferences.last_match = setup

    def with_engine(self, action: Callable[[], None]) -> None:
        """Someone who has only watched saved matches has never had the simulation compiled."""
        if jobs_to_play(self.booking.recording.header.sport):
            self.awaits_engine = action
        else:
            self.attempt(action)

    def play_on(self, seed: int | None = None) -> None:
        """With no seed, it goes another way each time."""
        self._next_match = self.supposing.play_on(seed_or_any(seed))

    def back_to_original(self) -> None:
        self._next_match = self.booking.original

    def watch_again(self, highlights: bool) -> None:
        playback = self.spectator.playback
        playback.paused, playback.highlights_only = False, False
        playback.seek(0.0)
        playback.highlights_only = highlights
        self.close()

    def ask_for_team(self, team: int) -> None:
        title, now = f"Choose the {SIDES[team]} team", self.form.side(team).strategy
        take = partial(self.form.choose_strategy, team)
        cards = teams.cards_for(self.form.setup.sport, [now, *self.preferences.recent])
        self._ask(TeamChoice(title, cards, now, take))

    def ask_for_swap(self, bench: Bench) -> None:
        title, sport = f"A new strategy for {bench.side.name}", self.booking.recording.header.sport
        self._ask(
            TeamChoice(title, teams.cards_for(sport, self.preferences.recent), None, bench.swap)
        )

    def ask_for_what_if_strategy(self, team: int) -> None:
        supposing, sport = self.supposing, self.booking.recording.header.sport
        title, now = f"What if {supposing.side(team).name} played…", supposing.strategies[team]
        cards = teams.cards_for(sport, self.preferences.recent)
        self._ask(TeamChoice(title, cards, now, partial(supposing.choose, team)))

    def ask_for_strategy_file(self, choice: TeamChoice) -> None:
        self._ask(self._file_choice(choice.title, YAML_SUFFIXES, lambda it: choice.take(str(it))))

    def ask_for_roster(self, team: int) -> None:
        title, take = f"A roster for the {SIDES[team]} team", partial(self._take_roster, team)
        self._ask(self._file_choice(title, _ROSTER_SUFFIXES, take))

    def ask_for_planner(self, team: int) -> None:
        self._ask(PlannerChoice(f"How the {SIDES[team]} team plans", team))

    def take_team(self, choice: TeamChoice, strategy: str) -> str | None:
        said = choice.take(strategy)
        self.dialogs = []
        return said

    def take_step(self, choice: FileChoice, step: Callable[[], Path | None]) -> str | None:
        """`step` is what was done in the browser."""
        path = step()
        self._folder = choice.browser.folder
        if path is None:
            return None
        said = choice.take(path)
        self.dialogs, self._folder = [], path.parent
        if not (choice.browser.saving or self.opening):
            self.preferences.note_file(path)
        return said

    def _complain(self, text: str) -> None:
        self.message = Message(text, is_error=True)

    def _ask(self, dialog: Dialog) -> None:
        self.dialogs.append(dialog)
        self.message = None

    def _file_choice(
        self, title: str, suffixes: Sequence[str], take: Callable[[Path], str | None]
    ) -> FileChoice:
        recent = [Path(name) for name in self.preferences.recent]
        return FileChoice(title, Browser(self._folder, suffixes, recent), take)

    def _booked(self, setup: MatchSetup) -> Booking:
        if self._book is None:
            raise InputError("This window cannot start a new match. Run `sideline` for that.")
        return self._book(setup)

    def _take_roster(self, team: int, path: Path) -> None:
        """It is tried on a plain match, so that its faults show now, and no others do."""
        trial = usual_setup(self.form.setup.sport)
        trial.home.roster = str(path)
        self._booked(trial)
        self.form.side(team).roster = str(path)

    def _open_file(self, path: Path) -> str | None:
        if teams.is_strategy(path):
            self.form.choose_strategy(0, str(path))
            self.turn_to(Page.NEW)
            return f"{path.name} is the home team. Choose its opponents, and start the match."
        if self._open_files and path.suffix.lower() != SUFFIX:
            self.opening = Opening(self._open_files, path)
        else:
            self._next_match = Booking(Saved(load_recording(path)))
        return None

    def _see_if_opened(self, opening: Opening) -> None:
        if booking := opening.booking():
            self._next_match, self.opening = booking, None
            self.preferences.note_file(opening.path)

    def _stop_opening(self) -> None:
        if self.opening:
            self.opening.cancel()
        self.opening = None

    def _save_as(self, path: Path) -> None:
        self.saving = Saving(self.booking, path)

    def _save_a_little(self, saving: Saving) -> str | None:
        if not saving.advance():
            return None
        self.preferences.note_file(saving.path)
        self.turn_to(Page.MATCH)
        return f"Saved the whole match as {saving.path}"
