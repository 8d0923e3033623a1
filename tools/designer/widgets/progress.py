"""A bar for a job that takes a while."""

from game.overlays.canvas import RIGHT, Rect
from game.overlays.theme import GOLD, RAISED
from game.preparation import Progress
from game.widgets.look import NOTE
from tools.designer.widgets.page import Page
from tools.designer.widgets.styles import WORDS


def progress_bar(page: Page, row: Rect, job: Progress) -> None:
    words, bar = row._replace(height=20), row._replace(y=row.y + 24, height=6)
    page.ui.text(words, job.title, WORDS)
    page.ui.text(words, job.status, NOTE, RIGHT)
    page.ui.box(bar, RAISED, 3)
    page.ui.box(bar._replace(width=bar.width * job.share), GOLD, 3)
