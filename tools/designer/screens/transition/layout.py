"""Where everything that can be grabbed lies on the board, and what is under the pointer."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from game.chalkboard.curves import heading
from game.chalkboard.notation import Sign, Stroke
from tools.designer.model.scene import Scene, Spot, gap, share_along
from tools.designer.screens.transition.state import OnPoint
from tools.designer.widgets.board import TOKEN, Board

# Points on the screen.
BENCH_TOP, BENCH_LEFT, _BENCH_STEP = 44.0, 26.0, 2 * TOKEN + 6
_POINT_REACH, _LINE_REACH, _DROP_REACH = 9.0, 7.0, 26.0
_ASIDE = 28.0  # a handle keeps so far from the waypoint that it would cover
_FRAME = 60.0  # left round a play that is zoomed in on
_LEAST_ZOOM, _MOST_ZOOM = 1.2, 3.0


class Layout:
    """Lengths are in metres, and `time` is what the slider shows."""

    def __init__(self, board: Board, scene: Scene, strokes: Sequence[Stroke], time: float) -> None:
        self.board, self.scene, self.strokes, self.time = board, scene, strokes, time
        self._point = 1 / board.scale

    def players(self) -> dict[int, complex]:
        return {role: complex(self.scene.route(role).at(self.time)) for role in self.scene.paths}

    def bench(self) -> dict[int, complex]:
        """Those whom the first map leaves free, down the board's edge."""
        x, y = self.board.rect.x + BENCH_LEFT, self.board.rect.y + BENCH_TOP
        roles = enumerate(self.scene.free_roles)
        return {role: self.board.place((x, y + row * _BENCH_STEP)) for row, role in roles}

    def points(self) -> Iterator[tuple[OnPoint, complex]]:
        """One who has no run has only his last, and one who may start anywhere lacks his first."""
        for role, path in self.scene.paths.items():
            first = int(role not in self.scene.origin.roles)
            for number in range(first if self.scene.runs(role) else len(path) - 1, len(path)):
                yield OnPoint(role, number), path[number].place

    def onward(self, role: int) -> complex:
        """The handle that makes a run longer."""
        before, last = self.scene.path(role)[-2:]
        return last.place + heading(last.place - before.place) * _ASIDE * self._point

    def ends(self, start: complex, end: complex) -> tuple[complex, complex]:
        """The handles of a pass or a shot."""
        inward = heading(end - start) * min(_ASIDE * self._point, abs(end - start) / 3)
        return start + inward, end - inward

    def lines_of(self, number: int | None) -> list[Stroke]:
        """Of a pass; with None, of the shot."""
        if number is None:
            return [stroke for stroke in self.strokes if stroke.sign is Sign.SHOT]
        flight = self.scene.flight(number)
        thrown = (it for it in self.strokes if it.sign in (Sign.PASS, Sign.HAND_OFF))
        return [stroke for stroke in thrown if flight and stroke.times[-1] == flight.arrival]

    def is_on(self, handle: complex, place: complex) -> bool:
        return abs(handle - place) <= _POINT_REACH * self._point

    def is_on_lines(self, number: int | None, place: complex) -> bool:
        legs = (leg for it in self.lines_of(number) for leg in pairwise(it.points.tolist()))
        gaps = (abs(a + share_along(a, b, place) * (b - a) - place) for a, b in legs)
        return any(metres <= _LINE_REACH * self._point for metres in gaps)

    def token_at(self, tokens: dict[int, complex], place: complex) -> int | None:
        near = [role for role in tokens if abs(tokens[role] - place) <= (TOKEN + 2) * self._point]
        return min(near, key=lambda role: abs(tokens[role] - place), default=None)

    def point_at(self, place: complex, selected: object) -> OnPoint | None:
        """Of those that lie on one another, the selected one."""
        near = [(point, at) for point, at in self.points() if self.is_on(at, place)]
        near.sort(key=lambda it: (it[0] != selected, abs(it[1] - place)))
        return near[0][0] if near else None

    def path_at(self, place: complex) -> Spot | None:
        return self._nearest(self.scene.paths, place, 0.0, _LINE_REACH)

    def spot_at(self, place: complex, roles: Iterable[int]) -> Spot | None:
        """For an end of a pass, which need not be hit exactly."""
        drawn = [role for role in roles if role in self.scene.paths]
        players = {role: at for role, at in self.players().items() if role in drawn}
        if self.time and (role := self.token_at(players, place)):
            spot = self.scene.nearest(role, players[role], self._point)
            is_mid_play = self.time < max(path[-1].arrive for path in self.scene.paths.values())
            return spot._replace(earliest=self.time, latest=self.time) if is_mid_play else spot
        return self._nearest(drawn, place, TOKEN, _DROP_REACH)

    def _nearest(
        self, roles: Iterable[int], place: complex, snap: float, reach: float
    ) -> Spot | None:
        spots = [self.scene.nearest(role, place, snap * self._point) for role in roles]
        near = [spot for spot in spots if gap(spot, place) <= reach * self._point]
        return min(near, key=lambda spot: gap(spot, place), default=None)


def framing(board: Board, scene: Scene) -> tuple[complex, float]:
    """The middle of the action and the goal, and how many times closer they could be shown."""
    busy = [role for role in scene.paths if scene.runs(role) or role in scene.holders]
    roles = busy if len(busy) > 1 else scene.paths
    places = [point.place for role in roles for point in scene.path(role)]
    xs, ys = zip(*map(board.point, [*places, complex(scene.ground.target_x)]), strict=True)
    across = (board.rect.width - 2 * _FRAME) / max(max(xs) - min(xs), 1.0)
    down = (board.rect.height - 2 * _FRAME) / max(max(ys) - min(ys), 1.0)
    middle = board.place(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))
    return middle, min(max(min(across, down), _LEAST_ZOOM), _MOST_ZOOM)
