"""From a called play to its Diagram.

A recording keeps the runs as they were realized, and the passes, shots and screens as they were
drawn. They are put together here by the rules of `sim_core.planning.realization`.
"""

from itertools import pairwise

import numpy as np

from game.chalkboard.calls import CalledPlay, turn_of
from game.chalkboard.diagram import Diagram, Leg, Pass, Route, Shot
from game.chalkboard.ground import Ground
from sim_core.planning.plan import SET_UP
from sim_core.planning.playbook import PassKind
from sim_core.recording.drawings import PassDrawing, TransitionDrawing

_LONGEST_S = 1e4  # whatever a damaged file says


def diagram_of(play: CalledPlay, ground: Ground) -> Diagram:
    return _Tracer(play, ground).diagram()


def _set_up_time(play: CalledPlay, ground: Ground) -> float:
    """Seconds for the player who has farthest to go."""
    ways = (
        [stand, *(point.place for point in play.waypoints_in(SET_UP, role))]
        for role, stand in play.stands.items()
    )
    metres = (sum(abs(b - a) for a, b in pairwise(way)) for way in ways)
    return max(metres, default=0.0) / ground.set_up_speed


class _Tracer:
    def __init__(self, play: CalledPlay, ground: Ground) -> None:
        self._play, self._ground, self._turn = play, ground, turn_of(play)
        self._routes = {role: Route(stand) for role, stand in play.stands.items()}
        self._passes: list[Pass] = []
        self._shot: Shot | None = None
        drawing = play.drawing
        self._holder = drawing.ball if drawing else None

    def diagram(self) -> Diagram:
        play, drawing = self._play, self._play.drawing
        set_up = _set_up_time(play, self._ground)
        self._add_runs(SET_UP, -set_up)
        self._add_entry_pass()
        starts = [0.0]
        for step in range(len(play.steps)):
            ran = self._add_runs(step, starts[-1])
            starts.append(max(ran, self._move_ball(step, starts[-1])))
        passing = {role for throw in self._passes for role in (throw.passer, throw.receiver)}
        cast = {*play.waypoints, *passing, self._holder}
        routes = {role: route for role, route in self._routes.items() if role in cast}
        ours, theirs = (drawing.roles, drawing.opponents) if drawing else ((), ())
        return Diagram(
            routes=routes,
            zones=(
                *(self._turn.zone(drawn, False) for drawn in ours),
                *(self._turn.zone(drawn, True) for drawn in theirs),
            ),
            passes=tuple(self._passes),
            shot=self._shot,
            holder=self._holder if play.dead_ball is None else None,
            step_starts=tuple(starts[:-1] or starts),
            set_up=set_up,
        )

    def _add_runs(self, step: int, start: float) -> float:
        """Returns when the last man is done."""
        end = start
        for role in self._play.waypoints:
            route, time = self._routes[role], start
            drawn = self._play.drawn_legs(step, role) if step != SET_UP else ()
            legs = list(route.legs)
            for index, point in enumerate(self._play.waypoints_in(step, role)):
                wait, screen_for = (
                    (drawn[index].wait, drawn[index].screen_for) if drawn else (0, None)
                )
                depart = min(time + wait, point.arrive)
                legs.append(Leg(step, point.place, depart, point.arrive, point.until, screen_for))
                time = point.until
            self._routes[role], end = Route(route.start, tuple(legs)), max(end, time)
        return end

    def _add_entry_pass(self) -> None:
        passer, receiver = self._play.holder, self._holder
        if passer is None or receiver is None or passer == receiver or receiver not in self._routes:
            return
        gap = abs(self._routes[receiver].at(0.0) - self._routes[passer].at(0.0))
        self._add_pass(SET_UP, passer, receiver, -gap / self._ground.pass_speed, PassKind.ANY)
        self._holder = passer

    def _move_ball(self, step: int, start: float) -> float:
        """Returns when the step's last pass has arrived, or its shot has gone."""
        transition, ready = self._play.transition(step), start
        if transition is None:
            return ready
        for drawn in filter(self._can_be_made, transition.passes):
            due = start + min(drawn.time, _LONGEST_S)
            late = max(self._lateness(step, role, due) for role in (drawn.passer, drawn.receiver))
            self._add_pass(step, drawn.passer, drawn.receiver, max(ready, due + late), drawn.kind)
            ready = self._passes[-1].arrival
        shooter = self._play.side.drawings.maps[transition.destination].ball
        if transition.shot is None or shooter not in self._routes:
            return ready
        due = start + min(transition.shot, _LONGEST_S)
        release = max(ready, due + self._lateness(step, shooter, due))
        target = complex(self._play.attacks * self._ground.target_x)
        self._shot = Shot(step, self._ball_at(shooter, release), target, release)
        return release

    def _can_be_made(self, drawn: PassDrawing) -> bool:
        return drawn.passer in self._routes and drawn.receiver in self._routes

    def _ball_at(self, role: int, time: float) -> complex:
        """The taker of a restart stays by the ball, wherever the script would have him."""
        waits = self._play.dead_ball
        return self._routes[role].at(time) if waits is None or self._passes else waits

    def _add_pass(self, step: int, passer: int, receiver: int, release: float, kind: int) -> None:
        start, flight = self._ball_at(passer, release), 0.0
        for _ in range(3):  # he runs on while it flies
            end = self._routes[receiver].at(release + flight)
            flight = abs(end - start) / self._ground.pass_speed
        self._passes.append(
            Pass(step, passer, receiver, start, end, release, release + flight, kind)
        )

    def _lateness(self, step: int, role: int, due: float) -> float:
        """Seconds by which legs that are longer than they were drawn have put him behind."""
        transition, drawn = self._play.transition(step), self._play.drawn_legs(step, role)
        if transition is None or not drawn:
            return 0.0
        legs = [leg for leg in self._routes[role].legs if leg.step == step]
        place, late, times, behind = self._drawn_start(transition, role), 0.0, [], []
        for leg, as_drawn in zip(legs, drawn, strict=True):
            times.append(leg.depart - late)
            behind.append(late)
            if place is not None:
                seconds = min(abs(self._turn.of(as_drawn) - place) / as_drawn.speed, _LONGEST_S)
                late += leg.arrive - leg.depart - seconds
            times.append(leg.arrive - late)
            behind.append(late)
            place = self._turn.of(as_drawn)
        return max(0.0, float(np.interp(due, times, behind)))

    def _drawn_start(self, transition: TransitionDrawing, role: int) -> complex | None:
        ellipses = self._play.side.drawings.maps[transition.origin].roles
        return next((self._turn.of(drawn) for drawn in ellipses if drawn.role == role), None)
