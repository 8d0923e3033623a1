"""A match's prediction scores: the request, its checks and the result."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sim_core.errors import InputError
from sim_core.prediction.presence import COLUMNS, PERFECT, ROWS, Grid, grid_for
from sim_core.prediction.situations import STEP_S
from tools.prediction import samples
from tools.prediction.samples import Named
from tools.prediction.scoring import Judge

VERSION = 1  # of the JSON
METHODS = {
    "still": "Nothing moves",
    "kinematic": "Kinematic extrapolation",
    "plain": "Plain predictor",
    "plain_corrected": "Plain, with the corrector",
    "blended": "Blended predictor",
    "blended_corrected": "Blended, with the corrector",
    "momentum": "Blended, with momentum",
}
BASELINES = ("still", "kinematic")
LOOK_AHEADS_S = (0.4, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0)

_FARTHEST_S = 60.0
_FEWEST_ACROSS, _MOST_CELLS = 2, 64 * 42
_SIGMAS = (0.1, 50.0)  # m


@dataclass(frozen=True)
class Request:
    """Refuses a wrong option when it is made, before any match is played or read."""

    ahead: Sequence[float] = LOOK_AHEADS_S
    share: float | None = None  # of the match, as the database
    cells: tuple[int, int] = (COLUMNS, ROWS)
    sigma: float | None = None  # m
    in_play: bool = False

    def __post_init__(self) -> None:
        for seconds in self.ahead:
            if not (0 < seconds <= _FARTHEST_S and _is_whole(seconds / STEP_S)):
                raise InputError(
                    f"--ahead {seconds:g} cannot be scored. Give seconds in steps of {STEP_S:g}, "
                    f"from {STEP_S:g} to {_FARTHEST_S:g}."
                )
        if self.share is not None and not 0 < self.share < 1:
            raise InputError(f"--share {self.share:g} is no share. Give one between 0 and 1.")
        if min(self.cells) < _FEWEST_ACROSS or math.prod(self.cells) > _MOST_CELLS:
            raise InputError(
                f"--grid {self.cells[0]}x{self.cells[1]} is out of range. Give at least "
                f"{_FEWEST_ACROSS} cells each way, and at most {_MOST_CELLS} in all."
            )
        if self.sigma is not None and not _SIGMAS[0] <= self.sigma <= _SIGMAS[1]:
            raise InputError(
                f"--sigma {self.sigma:g} is out of range. "
                f"Give metres, from {_SIGMAS[0]:g} to {_SIGMAS[1]:g}."
            )


@dataclass(frozen=True)
class Report:
    title: str
    sport: str
    grid: Grid
    entries: int  # in the database
    moments: int  # judged
    ahead: list[float]  # s, rising
    scores: dict[str, list[float]]  # by method, for each look-ahead

    @property
    def terms(self) -> str:
        grid = self.grid
        return (
            f"{self.moments:,} moments judged, {self.entries:,} in the database, "
            f"{grid.columns} x {grid.rows} cells, sigma {grid.sigma:g} m"
        )

    def overtakes(self, method: str, baseline: str) -> float | None:
        """The first look-ahead from which the method stays ahead, if there is one."""
        found = None
        for column in reversed(range(len(self.ahead))):
            if self.scores[method][column] <= self.scores[baseline][column]:
                break
            found = self.ahead[column]
        return found

    def as_json(self) -> dict[str, Any]:
        predictors = [method for method in METHODS if method not in BASELINES]
        return {
            "version": VERSION,
            "match": self.title,
            "sport": self.sport,
            "grid": [self.grid.columns, self.grid.rows],
            "sigma": self.grid.sigma,
            "entries": self.entries,
            "moments": self.moments,
            "perfect": PERFECT,
            "ahead": self.ahead,
            "scores": self.scores,
            "overtakes_kinematic": {each: self.overtakes(each, "kinematic") for each in predictors},
        }


def cells_from(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"(\d{1,9})\s*[x×]\s*(\d{1,9})", text.strip().lower())):
        raise InputError(f"--grid {text} is no grid. Give cells along and across, as in 32x21.")
    return int(found[1]), int(found[2])


def report_on(match: Named, request: Request, database: Sequence[Named] = ()) -> Report:
    """With no `database`, the match's first part is that."""
    header = match[1].header
    steps = sorted({round(seconds / STEP_S) for seconds in request.ahead})
    if database:
        past, judged = samples.apart(match, database, steps, request.in_play)
    else:
        past, judged = samples.split(match, request.share, steps, request.in_play)
    grid = _grid(grid_for(header), request)
    judge = Judge(header.sport, grid, past, judged)
    columns = [judge.scores(each) for each in steps]
    return Report(
        title=f"{header.home.name} v {header.away.name}",
        sport=header.sport,
        grid=grid,
        entries=sum(len(sample.chosen) for sample in past.samples),
        moments=len(judged.chosen),
        ahead=[round(each * STEP_S, 1) for each in steps],
        scores={method: [column[method] for column in columns] for method in METHODS},
    )


def _grid(usual: Grid, request: Request) -> Grid:
    columns, rows = request.cells
    return usual._replace(columns=columns, rows=rows, sigma=request.sigma or usual.sigma)


def _is_whole(steps: float) -> bool:
    return math.isclose(steps, round(steps))
