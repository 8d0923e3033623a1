"""A called play as a Recording's intents. Nothing here affects the game."""

from sim_core.basketball.attacking.surveying import flip_of
from sim_core.basketball.lookups import member
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.state import TEAM_SIZE, State
from sim_core.kernel import kernel
from sim_core.recording.tape import Tape
from sim_core.recording.telling import film_call, film_run


@kernel
def film_play(state: State, tape: Tape) -> None:
    """The play that has just been called, with its realized paths."""
    attack, team = state.attack, state.possession.team
    call = film_call(tape, attack.since, team, attack.fit, attack.play)
    for place in range(TEAM_SIZE):
        call.body_of[place] = state.players[member(team, attack.fit.player_of[place])].person
        owner = (attack.calls - 1, state.players[member(team, place)].person)
        first = tape.points[tape.point_count]
        film_run(tape, attack.script, place, owner, flip_of(state))
        if state.phase == Phase.THROW_IN and member(team, place) == state.holder:
            first.x, first.y = state.restart.x, state.restart.y  # the script keeps him in bounds
