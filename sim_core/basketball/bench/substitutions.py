"""Making a change: the walk to the scorer's table, where the substitute takes his place."""

from sim_core.basketball.bench.fatigue import take_place
from sim_core.basketball.court import APRON
from sim_core.basketball.journal import name_people, note
from sim_core.basketball.lookups import team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import best_handler, choose_thrower
from sim_core.basketball.state import PLAYERS, TEAM_SIZE, Model, State
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, turn_toward
from sim_core.recording.events import Kind
from sim_core.recording.frames import HOME, NOBODY, Move, Stance
from sim_core.running import go

LEAVING_PACE = 3.6  # m/s
BOX_BEYOND_LINE = 0.9  # m: the substitutes' box, in front of the table
BOX_FROM_HALFWAY, BOX_SPACING = 0.6, 0.8  # m
IN_THE_BOX = 0.7  # m from his place there
WAITS_FOR_S = 14.0  # then the change is made wherever he has got to
TENTHS = 10.0  # of a second, in which the event tells the game clock


@kernel
def bench_side(team: int) -> float:
    """The sign of x at its bench."""
    return -1.0 if team == HOME else 1.0


@kernel
def see_off(model: Model, state: State) -> bool:
    """Returns whether all who are leaving have gone."""
    gone = True
    for who in range(PLAYERS):
        if state.table.bench.coming_on[who] == NOBODY:
            continue
        if who == state.holder or who == state.possession.receiver:
            gone = False  # he gives the referee the ball first
            continue
        body, player = state.bodies[who], state.players[who]
        x = bench_side(team_of(who)) * (BOX_FROM_HALFWAY + BOX_SPACING * (who % TEAM_SIZE))
        y = model.court.half_width + BOX_BEYOND_LINE
        if distance_to(body, x, y) < IN_THE_BOX or state.time > state.phase_since + WAITS_FOR_S:
            _change(model, state, who)
        else:
            go(player.legs, x, y, LEAVING_PACE)
            turn_toward(body, x, y + APRON, 1.0)
            player.stance, gone = Stance.FREE, False
    return gone


@kernel
def make_changes(model: Model, state: State) -> None:
    """All at once, with the teams at their benches."""
    for who in range(PLAYERS):
        if state.table.bench.coming_on[who] != NOBODY:
            _change(model, state, who)


@kernel
def _change(model: Model, state: State, who: int) -> None:
    bench, player = state.table.bench, state.players[who]
    leaver, substitute = player.person, bench.coming_on[who]
    event = note(state, Kind.SUBSTITUTION, who)
    event.to_player, event.value = who, round(TENTHS * state.clocks.game)
    name_people(state)  # while the body is still the leaver's
    event.player = substitute
    bench.energy[leaver], bench.coming_on[who] = player.energy, NOBODY
    bench.came_on[leaver] = bench.came_on[substitute] = bench.elapsed
    take_place(model, state, who, substitute)
    player.announcement.move = Move.NONE
    state.restart.resumed = state.time
    for other in range(PLAYERS):
        state.players[other].marking = NOBODY  # the match-ups are made afresh
    if state.phase == Phase.THROW_IN and state.restart.taker == best_handler(state, team_of(who)):
        choose_thrower(state)
