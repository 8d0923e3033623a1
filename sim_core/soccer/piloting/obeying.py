"""The Pad's part in a tick. It sets only a player's legs and his intent, as his own mind would:
the touches, the errors and the laws are everybody's."""

from sim_core.kernel import kernel
from sim_core.pad import Button
from sim_core.piloting import hear_press, wants_pass
from sim_core.recording.events import PlayEnd
from sim_core.recording.frames import NOBODY
from sim_core.soccer.lookups import team_of
from sim_core.soccer.piloting.choosing import choose_man
from sim_core.soccer.piloting.dead_balls import (
    is_pressed_for_restart,
    release_by_pad,
    restart_by_pad,
)
from sim_core.soccer.piloting.off_the_ball import go_in, is_steered_away, run_free
from sim_core.soccer.piloting.on_the_ball import (
    call_for_ball,
    dribble,
    lean_into_turn,
    meet_ball,
    remember_course,
)
from sim_core.soccer.possession import end_play
from sim_core.soccer.state import SHOOT_OUT, Model, Phase, State, Task


@kernel
def read_pad(model: Model, state: State) -> None:
    """After the teams have thought, and before anybody acts."""
    choose_man(state)
    if not state.pilot.on:
        return
    keeps = is_pressed_for_restart(state) or _shoots_first_time(state)
    hear_press(state.pad, state.pilot, state.time, keeps)
    if state.phase == Phase.STOPPED:
        restart_by_pad(model, state, state.pilot.who)
    elif state.phase == Phase.LIVE and state.clock.period != SHOOT_OUT:
        _play(model, state, state.pilot.who)


@kernel
def _shoots_first_time(state: State) -> bool:
    """Such a press keeps, since a pass can take longer than a press lasts."""
    coming = state.holder == NOBODY and state.possession.receiver == state.pilot.who
    return state.pad.button == Button.SHOOT and state.phase == Phase.LIVE and coming


@kernel
def _play(model: Model, state: State, who: int) -> None:
    player = state.players[who]
    state.pilot.leaves_it = is_steered_away(state, who)
    if state.holder == who and state.in_hands:
        release_by_pad(model, state, who)
    elif player.task > Task.CHASE:
        return
    elif state.holder == who:
        end_play(state, PlayEnd.READ)
        dribble(model, state, who)
    elif player.task == Task.CHASE:
        meet_ball(model, state, who)
    else:
        run_free(model, state, who)
        if state.pad.button == Button.TACKLE:
            go_in(model, state, who)
        elif wants_pass(state.pad) and _mate_is_dribbling(state, who):
            call_for_ball(model, state, who)


@kernel
def _mate_is_dribbling(state: State, who: int) -> bool:
    holder = state.holder
    if holder == NOBODY or state.in_hands or team_of(holder) != team_of(who):
        return False
    return state.players[holder].task == Task.CHASE


@kernel
def follow_stick(model: Model, state: State) -> None:
    """After everybody has acted, so that the stick has the last word on where he runs."""
    who, possession = state.pilot.who, state.possession
    if state.phase != Phase.LIVE or state.in_hands:
        return
    touched = possession.touched_at == state.time
    if touched and state.holder == who:
        remember_course(state, who)
    elif touched and state.holder == NOBODY and who in (possession.last_touch, possession.receiver):
        answered = possession.last_touch == who or wants_pass(state.pad)
        state.pad.button = Button.NONE.value if answered else state.pad.button
    elif state.holder == who and state.players[who].task == Task.CHASE:
        lean_into_turn(model, state, who)
