"""The Print tab: choose what to print, leaf through it, and write the file."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from game.overlays.canvas import CENTRE
from game.overlays.theme import GOLD
from game.widgets import controls
from game.widgets.folders import Browser
from game.widgets.layout import Stack, columns
from game.widgets.look import BODY, WELL
from sim_core.errors import InputError
from tools.designer import filing
from tools.designer.model.document import Version
from tools.designer.model.storage import file_name_for
from tools.designer.printing.binding import Job, leaves_of
from tools.designer.printing.book import Book
from tools.designer.printing.finished import finished_parts
from tools.designer.printing.pages import Leaf
from tools.designer.printing.press import print_to
from tools.designer.printing.sheet import Sheet
from tools.designer.studio import Studio
from tools.designer.widgets.page import Page
from tools.designer.widgets.paper import show_sheet

_FORMATS = {".pdf": "PDF", ".png": "PNG", ".svg": "SVG"}
_PAPERS = {"a4": "A4", "letter": "US Letter"}
_LAYOUTS = {False: "By series", True: "A play a page"}


class PrintScreen:
    def __init__(self) -> None:
        self._job, self._suffix = Job(), ".pdf"
        self._number, self._is_close = 0, False  # the page that is shown, from 0
        self._version: Version | None = None
        self._book: Book | None = None
        self._remark = ""  # what is left out, or why there is no book
        self._laid_out: Job | None = None
        self._leaves: list[Leaf] = []
        self._shown: tuple[Leaf, Sheet] | None = None
        self._work: Future[str] | None = None

    def draw(self, page: Page) -> None:
        self._follow(page.studio)
        page.ui.box(page.area, WELL, 0)
        if self._book is None:
            middle = page.area.inset(60)._replace(y=page.area.middle[1] - 40)
            page.ui.paragraph(Stack(middle), self._remark, BODY, 8)
            return
        with page.side_panel() as panel:
            self._choices(panel, self._book)
            self._lay_out(self._book)
            self._saving(panel, self._book)
            self._turning(panel)
        leaf = self._leaves[self._number]
        if self._shown is None or self._shown[0] is not leaf:
            self._shown = leaf, leaf.sheet()
        show_sheet(page.ui, page.area.inset(14), self._shown[1], self._is_close)

    def _follow(self, studio: Studio) -> None:
        if studio.document.version is self._version:
            return
        self._version, self._laid_out = studio.document.version, None
        try:
            strategy, self._remark = finished_parts(studio.document)
            self._book = Book(strategy)
        except InputError as error:
            self._book, self._remark = None, str(error)
        if not self._book or self._job.play not in self._book.names:
            self._job = self._job._replace(play=None)

    def _choices(self, page: Page, book: Book) -> None:
        play, _, paper, page_per_play = self._job
        page.heading("What to print")
        plays: dict[str | None, str] = {None: "The whole playbook"}
        plays.update((name, name) for name in book.names)
        play = controls.dropdown(page.ui, page.row(), "What to print", plays, play)
        if play is None:
            self._suffix = ".pdf"
            page_per_play = controls.segments(
                page.ui, page.row(), "Layout", _LAYOUTS, page_per_play
            )
        else:
            self._suffix = controls.segments(page.ui, page.row(), "Format", _FORMATS, self._suffix)
        if self._suffix == ".pdf":
            paper = controls.segments(page.ui, page.row(), "Paper", _PAPERS, paper)
        self._job = Job(play, self._suffix != ".pdf", paper, page_per_play)
        if play is None:
            page.note("Choose one play to save it as a picture.")
        if self._remark:
            page.note(self._remark, GOLD)

    def _lay_out(self, book: Book) -> None:
        if self._laid_out != self._job:
            self._leaves, self._laid_out = leaves_of(book, self._job), self._job
            self._number = min(self._number, len(self._leaves) - 1)

    def _saving(self, page: Page, book: Book) -> None:
        is_free = self._work is None or self._work.done()
        label = f"Save as {_FORMATS[self._suffix]}…" if is_free else "Printing…"
        if page.action(label, "Ctrl+P", lit=is_free, enabled=is_free):
            name = Path(file_name_for(self._job.play or book.strategy.name)).stem + self._suffix
            browser = Browser(filing.starting_folder(page.studio), [self._suffix], name=name)
            start = partial(self._start, page.studio, book, self._job)
            filing.choose(page.studio, f"Save as {_FORMATS[self._suffix]}", browser, start)

    def _start(self, studio: Studio, book: Book, job: Job, path: Path) -> None:
        """In a thread, since a long book takes seconds. Quitting waits for it."""

        def report(work: Future[str]) -> None:
            error = work.exception()
            studio.tell(f"It was not printed: {error}" if error else work.result(), bool(error))

        worker = ThreadPoolExecutor(1, "printer")
        self._work = worker.submit(print_to, path, book, job)
        self._work.add_done_callback(report)
        worker.shutdown(wait=False)

    def _turning(self, page: Page) -> None:
        page.heading("Preview")
        if (count := len(self._leaves)) > 1:
            back, on = columns(page.row(), 2, 6)
            self._number -= page.action("Back", "B", back, enabled=self._number > 0)
            self._number += page.action("Next", "N", on, enabled=self._number < count - 1)
            page.ui.text(page.row(), f"Page {self._number + 1} of {count}", BODY, CENTRE)
        if page.action("Show the whole page" if self._is_close else "Look closer", "Z"):
            self._is_close = not self._is_close
