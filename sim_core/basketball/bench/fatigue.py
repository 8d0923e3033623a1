"""Tiredness: running costs energy, and with it some speed and skill; rest brings them back."""

import math

from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.state import PLAYERS, Model, State
from sim_core.kernel import kernel
from sim_core.physics.body import speed_of
from sim_core.physics.constants import DT
from sim_core.skill import clumsiness

SLOWEST, FASTEST = 6.5, 7.9  # m/s at the two ends of the speed rating
TIRE_TICKS = 10
JOSTLING = 2.5  # (m/s)²: what live play costs even a man who stands still
SITTING_S, STANDING_S = 260.0, 520.0  # in which he gets back about two thirds of what he has lost


@kernel
def tire(model: Model, state: State) -> None:
    """Every TIRE_TICKS. It also keeps each man's time on the court."""
    bench, seconds = state.table.bench, TIRE_TICKS * DT
    clock = seconds if state.clocks.game_runs else 0.0
    bench.elapsed += clock
    for person in range(model.people_count):
        bench.energy[person] += (1.0 - bench.energy[person]) * seconds / SITTING_S
    for who in range(PLAYERS):
        player = state.players[who]
        bench.played[player.person] += clock
        if state.phase == Phase.LIVE:
            effort = (JOSTLING + speed_of(state.bodies[who]) ** 2) * model.tuning.tiring
            change = -effort * clumsiness(state.ratings[who].stamina) * player.energy
        else:
            change = (1.0 - player.energy) / STANDING_S
        _set_energy(model, state, who, player.energy + change * seconds)


@kernel
def rest(model: Model, state: State, seconds: float) -> None:
    """Everyone sits down, for a break that the Recording leaves out."""
    kept, bench = math.exp(-seconds / SITTING_S), state.table.bench
    for person in range(model.people_count):
        bench.energy[person] = 1.0 - kept * (1.0 - bench.energy[person])
    for who in range(PLAYERS):
        _set_energy(model, state, who, 1.0 - kept * (1.0 - state.players[who].energy))


@kernel
def take_place(model: Model, state: State, who: int, person: int) -> None:
    """`person` fills that body, as fresh as the bench has left him."""
    player = state.players[who]
    player.person, player.energy = person, 1.0
    state.ratings[who] = model.people[person]
    state.bodies[who].top_speed = SLOWEST + (FASTEST - SLOWEST) * model.people[person].speed
    _set_energy(model, state, who, state.table.bench.energy[person])


@kernel
def _set_energy(model: Model, state: State, who: int, energy: float) -> None:
    """Handling is spared, so that the same man goes on bringing the ball up."""
    player, rating, tuning = state.players[who], state.ratings[who], model.tuning
    was, player.energy = player.energy, energy
    slowing = _left(tuning.spent_speed, energy) / _left(tuning.spent_speed, was)
    state.bodies[who].top_speed *= slowing
    change = _left(tuning.spent_skill, energy) / _left(tuning.spent_skill, was)
    rating.inside *= change
    rating.mid_range *= change
    rating.three *= change
    rating.free_throw *= change
    rating.passing *= change
    rating.defence *= change
    rating.rebounding *= change


@kernel
def _left(when_spent: float, energy: float) -> float:
    return when_spent + (1.0 - when_spent) * energy
