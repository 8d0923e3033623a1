"""A recorded call, brought together with its team's drawings and checked against both.

Whatever is out of range, as in a damaged file, is left out.
"""

import math
from bisect import bisect_left, bisect_right
from itertools import pairwise
from typing import NamedTuple

from game.chalkboard.diagram import Zone
from sim_core.planning.plan import MAX_WAYPOINTS, SET_UP
from sim_core.recording.drawings import Ellipse, LegDrawing, MapDrawing, TransitionDrawing
from sim_core.recording.events import Kind, PlayEnd
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from sim_core.recording.header import Side
from sim_core.recording.recording import Recording

_FARTHEST = 1e6  # m or s: beyond anything that a strategy may say


class Waypoint(NamedTuple):
    step: int
    place: complex
    arrive: float
    until: float


class Turn(NamedTuple):
    """The signs that take a drawing's x and y to the field's."""

    x: int
    y: int

    def of(self, drawn: Ellipse | LegDrawing) -> complex:
        return complex(self.x * _bounded(drawn.x), self.y * _bounded(drawn.y))

    def zone(self, drawn: Ellipse, opposing: bool) -> Zone:
        facing = math.atan2(self.y * math.sin(drawn.facing), self.x * math.cos(drawn.facing))
        axes = _bounded(drawn.half_width), _bounded(drawn.half_height)
        return Zone(drawn.role, self.of(drawn), *axes, facing, drawn.tolerance, opposing)


class CalledPlay(NamedTuple):
    row: int
    time: float
    team: int
    period: int
    side: Side
    phase: int  # of its strategy, which the team was in
    is_option: bool  # it goes on from the call before, as the defence has allowed
    probability: float
    map: int
    steps: tuple[int, ...]  # indices of transitions
    body_of: dict[int, int]  # by role
    stands: dict[int, complex]  # by role: where each was at the call
    waypoints: dict[int, list[Waypoint]]  # by role
    holder: int | None  # the role who had the ball
    dead_ball: complex | None  # where it waits, at a restart
    attacks: int  # the sign of x at the end that the team attacks

    @property
    def drawing(self) -> MapDrawing | None:
        maps = self.side.drawings.maps
        return maps[self.map] if 0 <= self.map < len(maps) else None

    def transition(self, step: int) -> TransitionDrawing | None:
        drawn = self.side.drawings.transitions
        return drawn[self.steps[step]] if 0 <= self.steps[step] < len(drawn) else None

    def waypoints_in(self, step: int, role: int) -> list[Waypoint]:
        return [point for point in self.waypoints.get(role, ()) if point.step == step]

    def drawn_legs(self, step: int, role: int) -> tuple[LegDrawing, ...]:
        """One for each of his waypoints in that step, or none if he runs a version of his own."""
        transition = self.transition(step)
        paths = transition.paths if transition else ()
        legs = next((path.legs for path in paths if path.role == role), ())
        return legs if len(legs) == len(self.waypoints_in(step, role)) else ()


def called_play(recording: Recording, row: int) -> CalledPlay | None:
    call = recording.calls[row]
    time, team = float(call["time"]), int(call["team"])
    if team not in (HOME, AWAY) or not 0 <= time < _FARTHEST or not recording.frame_count:
        return None
    # The first frame since, as the catch that starts a play may fall between two.
    index = min(math.ceil(time * FRAME_RATE - 1e-6), recording.frame_count - 1)
    (match,), (bodies,) = recording.frames(index, index + 1)
    body_of = _casting(call["body_of"].tolist(), bodies["present"].tolist())
    steps = tuple(call["steps"][: max(call["step_count"], 0)].tolist())
    return CalledPlay(
        row=row,
        time=time,
        team=team,
        period=int(match["period"]),
        side=recording.side_at(team, time),
        phase=_phase_at(recording, team, time),
        is_option=_is_option(recording, row, time),
        probability=float(call["probability"]),
        map=int(call["map"]),
        steps=steps,
        body_of=body_of,
        stands={role: complex(bodies[b]["x"], bodies[b]["y"]) for role, b in body_of.items()},
        waypoints=_waypoints(recording, row, body_of, len(steps)),
        holder=next((role for role, body in body_of.items() if body == match["holder"]), None),
        dead_ball=None if match["live"] else complex(match["ball_x"], match["ball_y"]),
        attacks=1 if (match["home_attacks"] >= 0) == (team == HOME) else -1,
    )


def _casting(bodies: list[int], present: list[int]) -> dict[int, int]:
    """A man has only his first role: five-a-side fills those that it lacks with the goalkeeper."""
    return {
        role: body
        for role, body in enumerate(bodies)
        if 0 <= body < len(present) and present[body] and body not in bodies[:role]
    }


def _phase_at(recording: Recording, team: int, time: float) -> int:
    swapped = (swap.time for swap in recording.swaps if swap.team == team and swap.time <= time)
    events = recording.events_between(max(swapped, default=0.0) - 1 / FRAME_RATE, time)
    entered = events["value"][(events["kind"] == Kind.PHASE) & (events["team"] == team)]
    return int(entered[-1]) if len(entered) else 0


def _is_option(recording: Recording, row: int, time: float) -> bool:
    events = recording.events_between(time - 1 / FRAME_RATE, time)
    handed_on = (events["kind"] == Kind.PLAY_END) & (events["detail"] == PlayEnd.OPTION)
    return bool((handed_on & (events["cause"] == row - 1)).any())


def turn_of(play: CalledPlay) -> Turn:
    """A call does not say whether it is mirrored, but its waypoints lie by one of two images."""
    sides = (Turn(play.attacks, play.attacks), Turn(play.attacks, -play.attacks))
    return min(sides, key=lambda turn: sum(_misfit(play, role, turn) for role in play.waypoints))


def _misfit(play: CalledPlay, role: int, turn: Turn) -> float:
    """A realized path may be well off the drawing, but then its offset changes slowly."""
    drawing, set_up = play.drawing, play.waypoints_in(SET_UP, role)
    ellipses = drawing.roles if drawing and set_up else ()
    offsets = [set_up[-1].place - turn.of(drawn) for drawn in ellipses if drawn.role == role]
    for step in range(len(play.steps)):
        pairs = zip(play.waypoints_in(step, role), play.drawn_legs(step, role), strict=False)
        offsets += [point.place - turn.of(leg) for point, leg in pairs]
    return sum(map(abs, offsets)) + sum(abs(b - a) for a, b in pairwise(offsets))


def _waypoints(
    recording: Recording, row: int, body_of: dict[int, int], step_count: int
) -> dict[int, list[Waypoint]]:
    calls = recording.paths["call"]
    points = recording.paths[bisect_left(calls, row) : bisect_right(calls, row)]
    role_of = {body: role for role, body in body_of.items()}
    found: dict[int, list[Waypoint]] = {}
    for body, step, x, y, *times in points[["body", "step", "x", "y", "arrive", "until"]].tolist():
        sound = all(abs(number) < _FARTHEST for number in (x, y, *times))
        if sound and body in role_of and SET_UP <= step < step_count:
            found.setdefault(role_of[body], []).append(Waypoint(step, complex(x, y), *times))
    return {role: points[:MAX_WAYPOINTS] for role, points in found.items()}


def _bounded(metres: float) -> float:
    return min(max(metres, -_FARTHEST), _FARTHEST)
