"""Generated strategies that `check` accepts and no coach would draw."""

from collections.abc import Callable
from itertools import pairwise, permutations
from random import Random
from typing import Any

from sim_core.geometry import clamp
from sim_core.planning.playbook import Allocation, Metric, Realization
from strategies.sports import BASKETBALL, SPORTS
from strategies.values import MAX_METRES, MAX_SECONDS, word_for

Data = dict[str, Any]
Point = list[float]
SLOWEST = 0.01  # m/s: `check` refuses less
NEAR = 100  # m: the farthest from its map that `check` lets a soccer play start
_RESTARTS = {
    "basketball": ("throw-in", "break"),
    "soccer": ("corner", "free-kick", "goal-kick", "kick-off", "throw-in"),
}
_SKILLS = {
    "basketball": "speed stamina inside mid_range three free_throw passing handling defence",
    "soccer": "speed stamina passing control dribbling shooting tackling heading keeping",
}
_DIALS = ("line", "width", "compactness", "pressing", "marking", "tempo", "directness")


class _Drawing:
    """A random strategy, of which each oddity changes one habit."""

    def __init__(self, sport: str, seed: int) -> None:
        self.sport, self.luck = SPORTS[sport], Random(seed)
        self.roles = range(1, self.sport.roles + 1)
        self.map_count, self.shoots, self.set_pieces = 6, 0.3, 0.4
        self.spot: Callable[[], Point] = self.on_the_field
        self.speed: Callable[[], float] = lambda: self.luck.uniform(1, 8)
        self.seconds: Callable[[], float] = lambda: self.luck.choice((0, 0, 0.5, 2))
        self.links: Callable[[], list[tuple[int, int]]] = self.some_links

    def on_the_field(self) -> Point:
        halves = self.sport.half_length, self.sport.half_width
        return [self.luck.uniform(-half, half) for half in halves]

    def some_links(self) -> list[tuple[int, int]]:
        return [(a, self.luck.randrange(self.map_count)) for a in 2 * list(range(self.map_count))]

    def data(self, name: str) -> Data:
        maps = [self._map() for _ in range(self.map_count)]
        return {
            "format": 1,
            "sport": self.sport.name,
            "name": name,
            "planner": self._planner(),
            "players": {role: self._player() for role in self.roles},
            "maps": {f"M{place}": drawing for place, drawing in enumerate(maps)},
            "transitions": [self._transition(maps, *link) for link in self.links()],
            **self._habits(),
        }

    def _extreme(self) -> float:
        return self.luck.choice((0, 1, self.luck.random()))

    def _planner(self) -> Data:
        words = {"allocation": Allocation, "matching": Metric, "realization": Realization}
        planner: Data = {key: word_for(self.luck.choice(list(of))) for key, of in words.items()}
        planner |= {"experience": self._extreme(), "discipline": self.luck.choice((1, 1, 0.6, 0))}
        return planner if self.sport is BASKETBALL else planner | {"near": NEAR}

    def _player(self) -> Data:
        skills = {skill: self._extreme() for skill in _SKILLS[self.sport.name].split()}
        return {"height": self.luck.choice((1.5, 1.9, 2.4)), "skills": skills}

    def _habits(self) -> Data:
        pick = self.luck.choice
        if self.sport is not BASKETBALL:
            return {"tactics": {dial: self._extreme() for dial in _DIALS}}
        return {
            "defence": {
                "scheme": pick(("man", "zone", "press")),
                "screens": pick(("switch", "hedge")),
            },
            "communication": pick((None, {"delay": pick((0, 10)), "mishear": 1, "sight": 0})),
        }

    def _map(self) -> Data:
        ball, pick = self.luck.choice(self.roles), self.luck.choice
        drawn = {ball, *self.luck.sample(self.roles, pick((0, 2, len(self.roles))))}
        drawing: Data = {
            "reward": self._extreme(),
            "ball": ball,
            "mirror": pick((True, False)),
            "roles": {role: self._role() for role in sorted(drawn)},
            "opponents": {role: self._role() for role in pick(((), (), self.roles))},
        }
        if self.luck.random() < self.set_pieces:
            drawing["restart"] = pick(_RESTARTS[self.sport.name])
        if self.sport is not BASKETBALL:
            self._keep_in_range(drawing)
        return drawing

    def _keep_in_range(self, drawing: Data) -> None:
        """Soccer never calls a map that is far off. So the ball comes in to just beyond the lines,
        and the other far roles stay where they are but count for nothing in the match."""
        holder = drawing["roles"][drawing["ball"]]
        limits = self.sport.half_length + 1, self.sport.half_width + 1
        holder["at"] = [
            clamp(at, -most, most) for at, most in zip(holder["at"], limits, strict=True)
        ]
        for role in (*drawing["roles"].values(), *drawing["opponents"].values()):
            if max(map(abs, role["at"])) > NEAR:
                role["weight"] = 0

    def _role(self) -> Data:
        pick = self.luck.choice
        size = [pick((1e-9, 2, 2, MAX_METRES)) for _ in "wh"]
        return {
            "at": self.spot(),
            "size": size,
            "weight": pick((0, 1, 1, 100)),
            "tolerance": pick((0, 180)),
        }

    def _transition(self, maps: list[Data], origin: int, destination: int) -> Data:
        first, last, time = maps[origin]["ball"], maps[destination]["ball"], 0.0
        holders = [first, last]
        if first == last:
            holders = [first, last % len(self.roles) + 1, last] if "restart" in maps[origin] else []
        passes = [
            {"time": (time := min(time + self.seconds(), MAX_SECONDS)), "from": a, "to": b}
            for a, b in pairwise(holders)
        ]
        runners = list(maps[destination]["roles"])[:3]
        return {
            "from": f"M{origin}",
            "to": f"M{destination}",
            "risk": self._extreme(),
            "paths": {role: [self._leg() | {"to": self.spot()}, self._leg()] for role in runners},
            "passes": passes,
            "shot": min(time + self.seconds(), MAX_SECONDS)
            if self.luck.random() < self.shoots
            else None,
        }

    def _leg(self) -> Data:
        return {"wait": self.seconds(), "speed": self.speed(), "hold": self.seconds()}


def _habits(drawing: _Drawing) -> dict[str, Data]:
    pick, sport = drawing.luck.choice, drawing.sport
    spot = pick(([0.0, 0.0], [sport.target_x, 0.0], [-sport.target_x, 0.0], drawing.on_the_field()))
    beyond = (MAX_METRES, sport.half_length + 1, sport.half_width + 1)
    return {
        "anything": {},
        "one spot": {"spot": lambda: spot},
        "no shots": {"shoots": 0},
        "cycles only": {
            "shoots": 0,
            "set_pieces": 0,
            "links": lambda: [(0, 1), (1, 2), (2, 0), (3, 3)],
        },
        "off the field": {"spot": lambda: [pick((-1, 1)) * pick(beyond) for _ in "xy"]},
        "standing still": {"speed": lambda: SLOWEST},
        "in no time": {"speed": lambda: 1e300, "seconds": lambda: 0},
        "for ever": {"seconds": lambda: MAX_SECONDS},
        "fully connected": {
            "map_count": 60,
            "shoots": 0.02,
            "set_pieces": 0,
            "links": lambda: list(permutations(range(60), 2)),
        },
    }


ODDITIES = tuple(_habits(_Drawing(BASKETBALL.name, 0)))


def odd_strategy(sport: str, oddity: str, seed: int) -> Data:
    """As the data of a strategy file."""
    drawing = _Drawing(sport, seed)
    vars(drawing).update(_habits(drawing)[oddity])
    return drawing.data(oddity)
