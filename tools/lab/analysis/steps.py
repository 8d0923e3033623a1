"""A playbook as the analysis looks for it: each transition's runs and passes, on its own clock."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

import numpy as np

from sim_core.basketball.attacking.attack import SetPiece
from sim_core.planning.limits import MAX_ROLES
from sim_core.planning.playbook import NO_SHOT, Cue, Playbook, Transition
from sim_core.records import Table
from sim_core.statistics.seen import Numbers
from strategies.compile import playable_transitions
from strategies.schema import SoccerStrategy, Strategy
from strategies.soccer.five import for_five
from tools.lab.analysis.areas import Areas
from tools.sports import SPORTS

_SAMPLE_S, _MOST_SAMPLES = 0.4, 16
_SHORTEST_S = 0.4
_FLIGHT_S = 0.5  # for a pass to a man who is drawn nowhere
_PASS_SPEED = 14.0  # m/s


@dataclass(frozen=True)
class Picture:
    """A map."""

    name: str
    reward: float
    ball: int
    restart: int  # 0 in open play, and on the break
    on_the_break: bool
    mirrored: bool
    opening: bool
    areas: Areas


@dataclass(frozen=True)
class Step:
    """A transition, or several that are drawn alike and so cannot be told apart."""

    transitions: tuple[int, ...]  # in the playbook's order
    names: tuple[str, ...]
    origin: int
    destination: int
    risk: float
    called: bool  # whether the planner may choose it
    option: bool  # whether the defence may cue it
    passes: tuple[tuple[int, int], ...]  # roles: from and to
    shoots: bool
    knots: Numbers  # s: 0, each pass, and the shot or else the end
    times: Numbers  # s: the moments at which the runs are judged, the last at the end
    runs: Numbers  # (roles, times) of places, NaN where a role is free

    @property
    def name(self) -> str:
        return " / ".join(self.names)


@dataclass(frozen=True)
class Drawn:
    strategy: Strategy  # as it is played under the match's rules
    maps: tuple[Picture, ...]
    steps: tuple[Step, ...]
    leaving: tuple[tuple[int, ...], ...]  # by map: its steps
    near: float  # m, as in the planner; 0 if the team sets up wherever it is


def drawn_for(strategy: Strategy, rules: str) -> Drawn:
    book: Playbook = SPORTS[strategy.sport].team_sheet(strategy, rules).playbook
    if rules == "five" and isinstance(strategy, SoccerStrategy):
        strategy = for_five(strategy)
    maps = tuple(_pictures(book, strategy))
    steps: dict[object, Step] = {}
    for index, transition in enumerate(playable_transitions(strategy)):
        step = _step(book, index, transition.title, maps)
        look = step.origin, step.destination, step.passes, step.knots.tobytes(), step.runs.tobytes()
        key = *look, step.shoots
        steps[key] = _merged(steps[key], step) if key in steps else step
    leaving: list[list[int]] = [[] for _ in maps]
    for index, step in enumerate(steps.values()):
        leaving[step.origin].append(index)
    return Drawn(strategy, maps, tuple(steps.values()), tuple(map(tuple, leaving)), book.near)


def _pictures(book: Playbook, strategy: Strategy) -> Iterator[Picture]:
    for name, drawing in zip(strategy.maps, book.maps, strict=False):
        on_the_break = strategy.sport == "basketball" and drawing.restart == SetPiece.BREAK
        yield Picture(
            name, float(drawing.reward), int(drawing.ball),
            0 if on_the_break else int(drawing.restart), bool(on_the_break),
            bool(drawing.mirrored), bool(drawing.opening),
            Areas.of(cast(Table, drawing.roles)),
        )  # fmt: skip


def _merged(first: Step, twin: Step) -> Step:
    return replace(
        first,
        transitions=first.transitions + twin.transitions,
        names=tuple(dict.fromkeys(first.names + twin.names)),
        called=first.called or twin.called,
        option=first.option or twin.option,
    )


def _step(book: Playbook, index: int, name: str, maps: tuple[Picture, ...]) -> Step:
    drawn = book.transitions[index]
    passes = [book.passes[drawn.first_pass + nth] for nth in range(drawn.pass_count)]
    tracks = [_track(book, drawn, role, maps[drawn.origin].areas) for role in range(MAX_ROLES)]
    end = max([_SHORTEST_S, *(times[-1] for times, _ in tracks if times)])
    if passes:
        last = passes[-1]
        here, there = (_along(tracks[who], last.time) for who in (last.passer, last.receiver))
        metres = float(abs(there - here))
        end = max(end, last.time + (_FLIGHT_S if math.isnan(metres) else metres / _PASS_SPEED))
    end = end if drawn.shot == NO_SHOT else drawn.shot
    knots = np.array([0.0, *(throw.time for throw in passes), end])
    count = min(max(round(end / _SAMPLE_S), 2), _MOST_SAMPLES)
    times = np.linspace(0.0, end, count + 1)[1:]
    runs = np.array([_along(track, times) for track in tracks])
    origin = maps[drawn.origin]
    # A man who starts anywhere can be judged only by where he ends.
    runs[~origin.areas.drawn | origin.on_the_break, :-1] = np.nan
    return Step(
        (index,), (name,), int(drawn.origin), int(drawn.destination), float(drawn.risk),
        bool(drawn.cue == Cue.NONE), bool(drawn.cue != Cue.NONE),
        tuple((int(throw.passer), int(throw.receiver)) for throw in passes),
        bool(drawn.shot != NO_SHOT), knots, times, runs,
    )  # fmt: skip


_Track = tuple[list[float], list[complex]]


def _track(book: Playbook, drawn: Transition, role: int, start: Areas) -> _Track:
    legs = [book.legs[drawn.first_leg[role] + nth] for nth in range(drawn.leg_count[role])]
    if not legs:
        return [], []
    first = start.centre[role] if start.drawn[role] else complex(legs[0].x, legs[0].y)
    times, places = [0.0], [complex(first)]
    for leg in legs:
        to, leaves = complex(leg.x, leg.y), times[-1] + leg.wait
        arrives = leaves + abs(to - places[-1]) / leg.speed
        times += [leaves, arrives, arrives + leg.hold]
        places += [places[-1], to, to]
    return times, places


def _along(track: _Track, times: Numbers | float) -> Numbers:
    if not track[0]:
        return np.full(np.shape(times), np.nan, complex)
    return np.asarray(np.interp(times, *track))
