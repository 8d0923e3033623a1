"""Going from one way of attacking to another."""

from sim_core.actions import Deed, doing
from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.journal import note_for_team
from sim_core.basketball.lookups import is_committed, members
from sim_core.basketball.state import State
from sim_core.kernel import kernel
from sim_core.recording.events import Kind, PlayEnd


@kernel
def set_mode(state: State, mode: int) -> None:
    state.attack.mode, state.attack.since, state.attack.setback = mode, state.time, False


@kernel
def end_play(state: State, why: int) -> None:
    """If a play was on, it is over: the runners stop where they were heading."""
    attack = state.attack
    if attack.mode != Mode.PLAY:
        return
    done = attack.play.step_count if why == PlayEnd.COMPLETED else max(attack.step, 0)
    note_play_end(state, why, done)
    set_mode(state, Mode.FREELANCE)
    for who in members(state.possession.team):
        player = state.players[who]
        player.legs.count = 0
        if not is_committed(state, who) and doing(player.hands) != Deed.RECEIVE:
            player.hands.count = 0


@kernel
def note_play_end(state: State, why: int, steps_done: int) -> None:
    event = note_for_team(state, Kind.PLAY_END, state.possession.team)
    event.cause, event.detail, event.value = state.attack.calls - 1, why, steps_done
