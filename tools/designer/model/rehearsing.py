"""The real planner, asked about a scene that the user has laid out. Players count from 0."""

from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from game.chalkboard.diagram import Diagram, Leg, Pass, Route, Shot, Zone
from sim_core.luck import Luck, seed_luck
from sim_core.planning.matching import role_gap
from sim_core.planning.plan import Fit, Play, Run, Script, Situation
from sim_core.planning.playbook import Allocation, Metric, Realization
from sim_core.planning.repertoire import starts_plays
from sim_core.planning.runs import flight_time
from sim_core.planning.scratch import Scratch
from sim_core.recording.frames import NOBODY
from sim_core.records import Table, blank, filled
from strategies.compile import compile_playbook, playable_transitions
from strategies.schema import Strategy
from tools.designer.model import planner_entries
from tools.designer.model.drawing import is_dead_ball, zones_of
from tools.designer.model.situations import situation_of
from tools.trials.placing import place_of
from tools.trials.trial import Trial

_SAMPLES = 60  # plays drawn from a graph that has too many to list

Steps = tuple[int, ...]  # of the playbook's transitions


@dataclass(frozen=True)
class Scene:
    players: tuple[complex, ...]
    opponents: tuple[complex, ...]
    holder: int
    restart: int = 0

    def moved(self, who: int, place: complex, opposing: bool = False) -> "Scene":
        old = self.opponents if opposing else self.players
        new = (*old[:who], place, *old[who + 1 :])
        return replace(self, opponents=new) if opposing else replace(self, players=new)


class Method(NamedTuple):
    allocation: Allocation
    metric: Metric


METHODS = tuple(Method(allocation, metric) for metric in Metric for allocation in Allocation)


class Part(NamedTuple):
    zone: Zone  # on the side that was matched
    player: int


class Matched(NamedTuple):
    map: str
    distance: float  # m
    mirrored: bool
    parts: tuple[Part, ...]  # the roles that are drawn
    zones: tuple[Zone, ...]  # with the opponents'
    situation: Situation
    fit: Fit


class Odds(NamedTuple):
    steps: Steps
    probability: float


class Plays(NamedTuple):
    odds: tuple[Odds, ...]  # the likeliest first
    exact: bool  # or they are a sample


class Rehearsals:
    """Of one strategy. Nothing here changes it."""

    def __init__(self, strategy: Strategy) -> None:
        self.strategy, self._sport = strategy, strategy.limits
        self._book, self._scratch = compile_playbook(strategy), blank(Scratch)
        self._maps, self._steps = list(strategy.maps), playable_transitions(strategy)
        self._luck = blank(Luck)
        seed_luck(self._luck, 1, 0)
        self.starts = [name for i, name in enumerate(self._maps) if starts_plays(self._book, i, 0)]
        self.heeds_opponents = any(drawn.opponents for drawn in strategy.maps.values())

    def lined_up(self, name: str, seed: int) -> Scene:
        """As a try from that map begins."""
        state, size = Trial(self.strategy, name).match(seed).state, self._sport.roles
        places = tuple(map(place_of, state.bodies[: 2 * size]))
        holder = state.stoppage.taker if state.holder == NOBODY else state.holder
        return Scene(places[:size], places[size:], int(holder), self.strategy.maps[name].restart)

    def enter_phase(self, number: int) -> None:
        self._scratch.bars = 1 << number

    def match(self, scene: Scene, method: Method) -> Matched | None:
        """The nearest map, on either side."""
        self._book.allocation, self._book.metric = method
        found = []
        for mirrored in (False, True):
            people = scene.players, scene.opponents if self.heeds_opponents else ()
            situation = situation_of(self._sport, *people, scene.holder, scene.restart, mirrored)
            if planner_entries.match(self._book, situation, self._scratch, fit := blank(Fit)):
                found.append((situation, fit))
        return self._matched(*min(found, key=lambda way: way[1].distance)) if found else None

    def gap(self, matched: Matched, part: Part) -> float:
        """Metres that he lacks to belong to his role."""
        role = self._book.maps[matched.fit.map].roles[part.zone.role]
        return float(role_gap(role, matched.situation.players[part.player]))

    def plays(self, start: str, experience: float) -> Plays:
        self._book.experience, listing = experience, blank(planner_entries.Listing)
        index = self._maps.index(start)
        if exact := planner_entries.list_plays(self._book, index, self._scratch, listing):
            table = cast(Table, listing.plays)[: listing.count]
            rows = table[["steps", "step_count", "probability"]].tolist()
            odds = [Odds(tuple(steps[:count].tolist()), share) for steps, count, share in rows]
        else:
            drawn = (self.draw(start, experience) for _ in range(_SAMPLES))
            odds = list({each.steps: each for each in drawn}.values())
        return Plays(tuple(sorted(odds, key=lambda each: -each.probability)), exact)

    def draw(self, start: str, experience: float) -> Odds:
        """At random. It has no steps where there are only options."""
        self._book.experience, play = experience, blank(Play)
        planner_entries.choose(self._book, self._maps.index(start), self._luck, self._scratch, play)
        return Odds(tuple(map(int, play.steps[: play.step_count])), float(play.probability))

    def title_of(self, steps: Steps) -> str:
        return " › ".join(self._steps[step].title for step in steps)

    def realized(self, matched: Matched, steps: Steps, realization: Realization) -> Diagram:
        """By player, and timed from the call."""
        self._book.realization, script = realization, blank(Script)
        play, situation = filled(Play, step_count=len(steps)), matched.situation
        play.steps[: len(steps)] = list(steps)
        planner_entries.write_script(self._book, situation, matched.fit, play, script)
        stands = situation.players[: situation.player_count]
        routes = {
            who: _route(complex(stand.x, stand.y), script.runs[who], matched.mirrored)
            for who, stand in enumerate(stands)
        }
        shot = None
        if script.shooter >= 0:
            place, target = routes[script.shooter].at(script.shot), complex(self._sport.target_x)
            shot = Shot(int(play.step_count) - 1, place, target, float(script.shot))
        holder = None if is_dead_ball(self.strategy.maps[matched.map]) else int(situation.holder)
        starts = (0.0, script.start, *script.step_ends[: max(play.step_count - 1, 0)])
        passes = _passes(situation, script, routes)
        return Diagram(routes, matched.zones, passes, shot, holder, tuple(map(float, starts)))

    def _matched(self, situation: Situation, fit: Fit) -> Matched:
        name, mirrored = self._maps[fit.map], bool(situation.mirrored)
        zones = zones_of(self.strategy.maps[name])
        if mirrored:
            zones = tuple(z._replace(centre=z.centre.conjugate(), facing=-z.facing) for z in zones)
        players = list(map(int, fit.player_of))
        ours = sorted((zone for zone in zones if not zone.opposing), key=lambda zone: zone.role)
        parts = tuple(Part(zone, players[zone.role]) for zone in ours)
        return Matched(name, float(fit.distance), mirrored, parts, zones, situation, fit)


def _route(start: complex, run: Run, mirrored: bool) -> Route:
    side, legs = -1 if mirrored else 1, []
    for point in run.waypoints[: run.count]:
        times = float(point.depart), float(point.arrive), float(point.until)
        screen_for = int(point.screen_for) if point.screen_for >= 0 else None
        legs.append(Leg(int(point.step), complex(point.x, side * point.y), *times, screen_for))
    return Route(complex(start.real, side * start.imag), tuple(legs))


def _passes(situation: Situation, script: Script, routes: dict[int, Route]) -> tuple[Pass, ...]:
    passes = []
    for throw in script.passes[: script.pass_count]:
        passer, receiver, release = int(throw.passer), int(throw.receiver), float(throw.time)
        arrival = release + float(flight_time(situation, script, passer, receiver, release))
        ends = routes[passer].at(release), routes[receiver].at(arrival)
        passes.append(Pass(int(throw.step), passer, receiver, *ends, release, arrival, throw.kind))
    return tuple(passes)
