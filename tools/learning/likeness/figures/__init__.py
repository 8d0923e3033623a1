"""The report's charts. No user's words go into them: those stay in the page, as text."""

from tools.learning.likeness.figures.bars import passes, sources
from tools.learning.likeness.figures.curves import likeness_curves, outcome_curves
from tools.learning.likeness.figures.radars import FEWEST_MOVES, fingerprints
from tools.learning.likeness.figures.style import COLOURS, Chart, drawn

__all__ = [
    "COLOURS", "FEWEST_MOVES", "Chart", "drawn", "fingerprints", "likeness_curves",
    "outcome_curves", "passes", "sources",
]  # fmt: skip
