"""The two commands of Try it, and what they have under way."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial

from game.inputs import Pointer
from game.overlays.canvas import Rect
from game.preparation import Job, Preparation, Progress, jobs_to_play, jobs_to_show
from game.widgets.controls import dropdown
from game.widgets.layout import split
from game.widgets.look import NOTE
from game.widgets.surface import Surface
from game.window import Window
from strategies.named_defences import DEFENCES, OWN_DEFENCE
from tools.designer.model.playable_part import playable_part, selected_play
from tools.designer.screens.trying.report import Tries, draw_report
from tools.designer.screens.trying.screening import AGAIN, Screening
from tools.designer.studio import Sheet, Step, Studio
from tools.designer.widgets.page import Page
from tools.designer.widgets.progress import progress_bar
from tools.trials.outcome import Outcome
from tools.trials.tally import Tally
from tools.trials.trial import Trial

TRIES = 200
_SLICE_S = 0.05  # of work in each frame, or one try if that takes longer
_FIRST_TIME = "This takes a minute or two, the first time only. Esc cancels it."
_HINT = "Click a row to watch one of its tries, and again for the next."
_FRAMES_TO_TELL = 2  # that the scene is being set, before it holds the window up


class Tryouts:
    """Call `draw_buttons` within each frame of widgets, and `frame` before it."""

    def __init__(self, window: Window, pointer: Pointer, surface: Surface, studio: Studio) -> None:
        self._window, self._pointer, self._surface, self._studio = window, pointer, surface, studio
        self.screening: Screening | None = None
        self.outcomes: list[Outcome] = []  # of the trial in the report, so far
        self._defences: dict[str, str] = {}  # by sport
        self._trial: Trial | None = None
        self._caveat = ""
        self._seed = 0  # of the last try that was shown
        self._due: int | None = None  # the seed that is about to be shown
        self._frames_to_go = 0  # until then: the scene takes a moment, and he should be told
        self._shown_from: Tries = ()  # the report's row, if it was from there
        self._report: Sheet | None = None
        self._waiting: Sheet | None = None
        self._preparing = ExitStack()

    def draw_buttons(self, page: Page, room: Callable[[float], Rect]) -> None:
        studio = self._studio
        many, once = room(140), room(104)
        if page.action("Try it", AGAIN, once, lit=True):
            studio.attempt(self._try_once)
        if page.action(f"{TRIES} times", "F6", many):
            studio.attempt(self._try_many)

    def frame(self) -> bool:
        """Returns whether a try has the window, so that no widgets are to be drawn."""
        if self._waiting and self._waiting is not self._studio.dialog:
            self._preparing.close()
            self._waiting = None
        is_asked = self._studio.dialog not in (None, self._report)  # as on closing the window
        if self.screening and (self.screening.is_over or is_asked):
            self._leave(self.screening)
        if self._due is not None and self._frames_to_go:
            self._frames_to_go -= 1
            self._studio.tell("Setting the scene…")
        elif (seed := self._due) is not None:
            self._due = None
            self._studio.attempt(partial(self._screen, seed))
        if self.screening:
            self.screening.frame()
        return self.screening is not None

    def close(self) -> None:
        self._preparing.close()
        if self.screening:
            self.screening.close()
        self.screening = None

    @property
    def _sport(self) -> str:
        return self._studio.document.sport.name

    def _set_up(self) -> Trial:
        studio = self._studio
        play = selected_play(studio.document, studio.map, studio.transition)
        part = playable_part(studio.document)
        trial = Trial(part.strategy, play, self._defences.get(self._sport, OWN_DEFENCE))
        self._trial, self._caveat, self._report, self.outcomes = trial, part.caveat, None, []
        return trial

    def _try_once(self) -> None:
        self._set_up()
        self._watch(())

    def _try_many(self) -> None:
        title = f"{self._set_up().title}, {TRIES} times"
        self._report = report = Sheet(title, self._draw_report)
        self._after(jobs_to_play(self._sport), partial(setattr, self._studio, "dialog", report))

    def _watch(self, tries: Tries) -> None:
        """The next of those, or with none, a new one."""
        seeds = [outcome.seed for outcome in tries] or [self._seed + 1]
        seed = next((seed for seed in seeds if seed > self._seed), seeds[0])
        self._shown_from, self._frames_to_go = tries, _FRAMES_TO_TELL
        jobs = [*jobs_to_play(self._sport), *jobs_to_show(self._sport)]
        self._after(jobs, partial(setattr, self, "_due", seed))

    def _screen(self, seed: int) -> None:
        assert self._trial
        tried, self._seed = self._trial.run(seed, frames=True), seed
        self._studio.dialog = self._report
        self._surface.hide()
        self.screening = Screening(
            self._window, self._pointer, tried, self._studio.preferences, self._studio.clock
        )

    def _leave(self, screening: Screening) -> None:
        screening.close()
        self.screening = None
        if screening.wants_another:
            self._watch(self._shown_from)
        elif screening.has_ended:
            self._studio.tell(f"Try {self._seed}. {screening.outcome} {self._caveat}".strip())

    def _after(self, jobs: Sequence[Job], then: Step) -> None:
        if not jobs:
            then()
            return
        preparation = self._preparing.enter_context(Preparation(jobs))
        self._waiting = Sheet("Getting ready", partial(self._draw_wait, preparation, then))
        self._studio.dialog = self._waiting

    def _draw_wait(self, preparation: Preparation, then: Step, page: Page) -> None:
        def advance() -> None:
            page.studio.dialog = None  # as it stays, if a job has failed
            if preparation.advance():
                then()
            else:
                page.studio.dialog = self._waiting

        page.studio.attempt(advance)
        page.note(_FIRST_TIME)
        for job in preparation.progress():
            page.panel.take(0, 12)
            progress_bar(page, page.row(), job)

    def _draw_report(self, page: Page) -> None:
        area, ui = page.area, page.ui
        self._draw_choices(page)
        if len(self.outcomes) < TRIES and not page.studio.attempt(self._run_some):
            page.studio.dialog = None
        foot, done = area._replace(y=area.bottom + 4, height=32), len(self.outcomes)
        if done < TRIES:
            progress_bar(page, foot, Progress("Playing", done / TRIES, f"{done} of {TRIES}"))
        elif not (page.studio.message and page.studio.message.is_error):
            ui.text(foot, f"{_HINT} {self._caveat}", NOTE)
        body = Rect(area.x, page.panel.y + 6, area.width, area.bottom - page.panel.y - 10)
        if done > 1 and (tries := draw_report(page, body, Tally(self.outcomes))):
            self._watch(tries)

    def _draw_choices(self, page: Page) -> None:
        assert self._trial
        label, rest = split(page.row(), 64, 0)
        choice, buttons = split(rest, 250)
        page.ui.text(label, "Against", NOTE)
        names = {name: name for name in DEFENCES[self._sport]} | {OWN_DEFENCE: "Your own defence"}
        defence = dropdown(page.ui, choice, "Against", names, self._trial.defence)
        if defence != self._trial.defence:
            self._defences[self._sport] = defence
            page.studio.attempt(self._try_many)
        successes = [each for each in self.outcomes if each.ending.points]
        failures = [each for each in self.outcomes if not each.ending.points]
        for words, key, tries in (("a failure", "F", failures), ("a success", "S", successes)):
            buttons, cell = split(buttons, -170, 6)
            if page.action(f"Watch {words}", key, cell, enabled=bool(tries)):
                self._watch(tries)

    def _run_some(self) -> None:
        assert self._trial
        until = time.perf_counter() + _SLICE_S
        while len(self.outcomes) < TRIES and time.perf_counter() < until:
            self.outcomes.append(self._trial.run(len(self.outcomes) + 1).outcome)
