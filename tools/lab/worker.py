"""What a worker does: play one match, and send back its figures."""

import hashlib
import pickle
import zlib
from dataclasses import asdict
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from sim_core.errors import SidelineError
from sim_core.statistics import box_score
from tools.fixtures import Fixture
from tools.lab.uses import Use, uses_in

_ROOT = Path(__file__).resolve().parents[2]
_DECIDES_A_RESULT = (
    "sim_core",
    "strategies",
    "tools/lab/uses.py",
    "tools/lab/worker.py",
    "tools/trials/outcome.py",
)


class Played(NamedTuple):
    seed: int
    scores: tuple[int, int]  # home's and away's
    totals: tuple[dict[str, int], dict[str, int]]
    uses: list[Use]

    @classmethod
    def from_json(cls, data: Any) -> "Played":
        seed, scores, totals, rows = data
        uses = [Use(team, time, tuple(steps), *rest) for team, time, steps, *rest in rows]
        return cls(seed, tuple(scores), tuple(totals), uses)


class Errand(NamedTuple):
    meeting: int  # its place in the run
    fixture: bytes  # as `packed`
    seed: int
    engine: str  # the sender's


def packed(fixture: Fixture) -> bytes:
    """A playbook's record is megabytes of zeros. This is only ever sent, and never stored."""
    return zlib.compress(pickle.dumps(fixture), 1)


def play(errand: Errand) -> tuple[int, Played]:
    if errand.engine != engine_version():
        raise SidelineError(
            "A worker has another version of Sideline, which would play other matches. "
            "Install the same one everywhere, and start the workers again."
        )
    recording = _unpacked(errand.fixture).match(errand.seed, frames=False).play_out()
    box = box_score(recording)
    scores, totals = (box.home.score, box.away.score), (asdict(box.home), asdict(box.away))
    return errand.meeting, Played(errand.seed, scores, totals, uses_in(recording))


@cache
def engine_version() -> str:
    """A hash of the code that plays and counts a match, wherever it is installed."""
    digest = hashlib.sha256()
    for place in _DECIDES_A_RESULT:
        files = _ROOT.glob(place if place.endswith(".py") else f"{place}/**/*.py")
        for file in sorted(files, key=Path.as_posix):
            digest.update(file.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:16]


@lru_cache(maxsize=4)
def _unpacked(fixture: bytes) -> Fixture:
    return pickle.loads(zlib.decompress(fixture))
