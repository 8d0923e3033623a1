"""What a frame of the designer's graph costs while a large playbook is being edited."""

import os
import random
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from statistics import mean
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.overlays.canvas import Rect
from game.screen import DEFAULT_SIZE
from game.widgets.events import DOWN, UP
from game.widgets.ui import Point
from game.window import Window
from strategies.bundled import PLAYBOOKS
from strategies.sports import SPORTS
from strategies.yaml_file import read_yaml
from tools.bench.rows import Row
from tools.designer.designer import Designer
from tools.designer.heap import Heap
from tools.designer.model.document import Document
from tools.designer.model.tree import Tree

MAPS, TRANSITIONS = 200, 420
_FRAMES = 40
# The least height of a map, in pixels. Each is just where that detail starts, and costs most.
_ZOOMS = {"all in view": 0, "names": 29, "pictures": 53, "labels": 70}


def large_strategy(sport: str) -> Tree:
    """Copies of the default playbook, each with more transitions. No map has a `node`."""
    book, rng = read_yaml(PLAYBOOKS.find(SPORTS[sport].bundled[0])).data, random.Random(1)
    maps: Tree = {}
    steps: list[Tree] = []
    while originals := list(book["maps"])[: MAPS - len(maps)]:
        names = {name: f"{name} {len(maps) // len(book['maps']) + 1}" for name in originals}
        maps |= {copy: dict(book["maps"][name]) for name, copy in names.items()}
        for step in book["transitions"]:
            if step["from"] in names and step["to"] in names:
                steps.append(step | {"from": names[step["from"]], "to": names[step["to"]]})
        while len(steps) < TRANSITIONS * len(maps) / MAPS:
            origin, destination = sorted(rng.sample(originals, 2), key=originals.index)
            steps.append(_one_pass(maps, names[origin], names[destination]))
    return {"format": "1", "sport": sport, "name": "Large", "maps": maps, "transitions": steps}


def _one_pass(maps: Tree, origin: str, destination: str) -> Tree:
    passer, receiver = maps[origin]["ball"], maps[destination]["ball"]
    passes = [] if passer == receiver else [{"time": "1", "from": passer, "to": receiver}]
    return {"from": origin, "to": destination, "risk": "0.1", "passes": passes}


def measure_designer(sport: str, frames: int = _FRAMES) -> Iterator[Row]:
    """By the mouse and keys, offscreen. Panda3D's drawing of the triangles is not counted."""
    with _user() as user:
        user.frame()
        user.designer.studio.work_on(Document(large_strategy(sport)))
        yield f"opening {MAPS} maps, {TRANSITIONS} transitions", f"{user.frame():.0f} CPU ms"
        user.heap.follow(user.designer.studio.document)
        yield "CPU ms a frame: mean (worst)", "".join(f"{name:>14}" for name in _ZOOMS)
        columns = [user.works(height, frames) for height in _ZOOMS.values()]
        for job in columns[0]:
            costs = (f"{mean(column[job]):.1f} ({max(column[job]):.0f})" for column in columns)
            yield job, "".join(f"{cost:>14}" for cost in costs)


@contextmanager
def _user() -> Iterator["_User"]:
    """With settings and drafts of his own, to keep clear of the real user's."""
    with TemporaryDirectory() as folder, patch.dict(os.environ, SIDELINE_CONFIG=folder):
        user = _User()
        with closing(user.designer):
            try:
                yield user
            finally:
                user.heap.release()


class _User:
    def __init__(self) -> None:
        self.at: Point = (0.0, 0.0)
        self.heap = Heap()
        self.designer = Designer(Window(DEFAULT_SIZE, offscreen=True), lambda: self.at)

    def frame(self) -> float:
        """Its cost in CPU ms."""
        start = time.thread_time()
        self.designer.frame()
        return 1000 * (time.thread_time() - start)

    def works(self, height: int, frames: int) -> dict[str, list[float]]:
        """On a map in the midst of the others, after zooming in on it."""
        self._press("f")
        name = list(self.designer.studio.document.maps)[MAPS // 2]
        self._point_at(f"map: {name}")
        while self._place(f"map: {name}").height < height:
            self._send(DOWN, "wheel_up")
        self._press("mouse1")
        costs = {"idle": [self.frame() for _ in range(frames)]}
        costs["panning"] = self._drag("mouse3", frames)
        costs["dragging a map"] = self._drag("mouse1", frames)
        costs["a turn of the wheel"] = [self._send(DOWN, way) for way in ("wheel_up", "wheel_down")]
        self._point_at("Reward")
        costs["dragging a slider"] = self._drag("mouse1", frames)
        costs["undo of a drag"] = [self._press("control", "z") for _ in range(2)]
        costs["new play, and its undo"] = [self._press("p"), self._press("control", "z")]
        return costs

    def _place(self, key: str) -> Rect:
        assert self.designer.widgets
        return self.designer.widgets.places[key]

    def _point_at(self, key: str) -> None:
        self.at = self._place(key).middle
        self.frame()

    def _send(self, event: str, name: str) -> float:
        self.designer.window.base.messenger.send(event, [name])
        return self.frame()

    def _press(self, *keys: str) -> float:
        """The cost of its worst frame."""
        return max(self._send(event, key) for event in (DOWN, UP) for key in keys)

    def _drag(self, button: str, frames: int) -> list[float]:
        """A pixel or two a frame, and then it is let go."""
        costs = [self._send(DOWN, button)]
        for _ in range(frames):
            self.at = self.at[0] + 1, self.at[1] + 0.2
            costs.append(self.frame())
        return [*costs, self._send(UP, button), self.frame()]
