"""One play against one defence, to be tried with as many seeds as are wanted."""

from copy import copy
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from sim_core.errors import InputError
from sim_core.live import LiveMatch
from sim_core.luck import Luck, seed_luck
from sim_core.physics.constants import TICK_RATE
from sim_core.planning.orders import Order
from sim_core.planning.plan import Play
from sim_core.planning.playbook import Playbook
from sim_core.planning.repertoire import starts_plays
from sim_core.planning.scratch import Scratch
from sim_core.planning.selection import choose_play
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.records import blank, copy_of, filled
from strategies.compile import playable_transitions
from strategies.named_defences import DEFENCES, OWN_DEFENCE
from strategies.named_plays import THE_BALL, NamedPlay, Steps, named_plays, order_for
from strategies.parts import Transition
from strategies.problems import quoted, suggestion
from strategies.schema import Strategy
from tools.sports import SPORTS
from tools.trials.outcome import Outcome, outcome_of

_PATIENCE_S = 90.0  # for a try that comes to nothing
_STRIDE_TICKS = TICK_RATE  # between looks at whether it is over
_LINGERS_S = 2.5  # of a recording, after the try has ended
_CALLING_STREAM = 1000  # of a seed's luck: clear of the match's own


class Try(NamedTuple):
    outcome: Outcome
    recording: Recording  # it goes on for a moment after the ending


class Trial:
    """`play` is a map's name, for whatever the planner calls from there, or one of the strategy's
    transitions, for the shortest play through it. The defenders are the `opponent`'s, or else the
    strategy's own. Raises an InputError if there is no such play or defence."""

    def __init__(
        self,
        strategy: Strategy,
        play: str | Transition,
        defence: str = OWN_DEFENCE,
        opponent: Strategy | None = None,
    ) -> None:
        self.sport, self.defence = SPORTS[strategy.sport], defence
        if defence not in (defences := DEFENCES[strategy.sport]):
            mend = suggestion(defence, defences)
            raise InputError(f"There is no defence called {quoted(defence)}. {mend}")
        self._rules = self.sport.rules[0]
        self._staging = import_module(f"tools.trials.{self.sport.name}")
        self._sheets = self.sport.team_sheets(strategy, opponent or _scouts(strategy), self._rules)
        self._book: Playbook = self._sheets[0].playbook
        self.title = play if isinstance(play, str) else play.title
        self._start, self._steps = self._way_to(strategy, play)
        if not (self._steps or starts_plays(self._book, self._start, 0)):
            raise InputError(
                f"No play can be called from {quoted(list(strategy.maps)[self._start])}. "
                "Connect it to another map, by a transition without a condition."
            )
        self._orders: dict[Steps, Order] = {}
        self._staged = self._stage()

    def match(self, seed: int, frames: bool = False) -> Any:
        """The sport's Match at its first tick, with the team that is tried at home. Setting one up
        takes ten times as long as a try, so it is a copy, which shares its model."""
        match = copy(self._staged)
        match.state = state = copy_of(self._staged.state)
        header = self._staged.recording.header.model_copy(update={"seed": seed})
        LiveMatch.__init__(match, header, frames)
        for stream, owner in enumerate((*state.players, *state.teams)):
            seed_luck(owner.luck, seed, stream)
        state.teams[HOME].order = self._order(seed)
        self._staging.scatter(match, Random(seed))
        return match

    def run(self, seed: int, frames: bool = False) -> Try:
        """The same seed gives the same try, with `frames` to watch it or without."""
        match = self.match(seed, frames)
        while (ending := self._staging.ending_of(match, _PATIENCE_S)) is None:
            match.play_to_tick(match.state.tick + _STRIDE_TICKS)
        outcome = outcome_of(match.recording, self._start, ending)
        if frames:
            match.extend_to(ending.time + _LINGERS_S)
        return Try(outcome, match.recording)

    def _stage(self) -> Any:
        match = self.sport.engine("match").Match(*self._sheets, 0, frames=False)
        called = DEFENCES[self.sport.name][self.defence]
        self.sport.engine("instructions").set_defence(match.model, AWAY, self._sheets[1], called)
        self._staging.stage(match, self._order(0))
        return match

    def _way_to(self, strategy: Strategy, play: str | Transition) -> tuple[int, Steps]:
        """The map to start from, and the steps to call."""
        maps, steps = list(strategy.maps), playable_transitions(strategy)
        if isinstance(play, str):
            if play not in maps:
                mend = suggestion(play, maps)
                raise InputError(f"There is no map called {quoted(play)}. {mend}")
            return maps.index(play), ()
        if play.origin == play.destination:
            raise InputError(f"{quoted(play.title)} ends where it begins, so it is never played.")
        ways = []
        for named in named_plays(self.sport.name, self._rules, self._book, self._sheets[0].side):
            last = steps[named.steps[-1]]
            leads_to_it = last.destination == play.origin and last.shot is None
            if leads_to_it if play.when else last == play:  # an option cannot itself be called
                ways.append(named.steps)
        way = min(ways, key=len, default=())
        return maps.index(steps[way[0]].origin if way else play.origin), way

    def _order(self, seed: int) -> Order:
        steps = self._steps or self._first_step(seed)
        if steps not in self._orders:
            self._orders[steps] = self._order_for(steps)
        return self._orders[steps]

    def _order_for(self, steps: Steps) -> Order:
        if not steps:  # there are only options: the team sets up, and looks
            return filled(Order, map=self._start, restart=self._book.maps[self._start].restart)
        return order_for(NamedPlay(self.title, "", THE_BALL, steps), self._book, self._rules)

    def _first_step(self, seed: int) -> Steps:
        luck, play = blank(Luck), blank(Play)
        seed_luck(luck, seed, _CALLING_STREAM)
        choose_play(self._book, self._start, luck, blank(Scratch), play)
        return tuple(map(int, play.steps[: min(play.step_count, 1)]))


def _scouts(strategy: Strategy) -> Strategy:
    """The same team, under another name and with no plays."""
    team = strategy.team.model_copy(update={"name": "Defence", "short": "DEF"})
    bare = {"team": team, "maps": {}, "transitions": [], "phases": {}, "communication": None}
    return strategy.model_copy(update=bare)
