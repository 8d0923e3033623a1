"""Restarts and the keeper's release: the person may take them, or they are taken for him."""

from sim_core.kernel import kernel
from sim_core.pad import Button
from sim_core.piloting import is_steered, wants_pass
from sim_core.recording.events import Restart
from sim_core.recording.frames import NOBODY
from sim_core.soccer.piloting.aiming import aim_kick, set_contact
from sim_core.soccer.state import Choice, Model, Phase, State, Task
from sim_core.soccer.throwing import WIND_UP_S

LEFT_TO_HIM_S = 4.0  # from when everybody is ready
SHORT_RUN_UP_S = 0.8


@kernel
def is_pressed_for_restart(state: State) -> bool:
    """Such a press keeps until the restart can be taken."""
    since_whistle = state.pad.pressed_at > state.stoppage.since
    return _is_taker(state) and since_whistle and state.pad.button != Button.TACKLE


@kernel
def waits_for_pad(state: State) -> bool:
    """Whether a restart is being left to the person for now."""
    if not _is_taker(state) or state.stoppage.lined_up_at < 0.0:
        return False
    undecided = state.players[state.pilot.who].intent.choice == Choice.UNDECIDED
    return undecided and state.time < state.stoppage.lined_up_at + LEFT_TO_HIM_S


@kernel
def _is_taker(state: State) -> bool:
    return state.phase == Phase.STOPPED and is_steered(state.pilot, state.stoppage.taker)


@kernel
def restart_by_pad(model: Model, state: State, who: int) -> None:
    """Any press cuts the usual wait short, whoever's restart it is."""
    pad, stoppage, intent = state.pad, state.stoppage, state.players[who].intent
    if pad.button == Button.NONE or pad.pressed_at <= stoppage.since:
        return
    stoppage.ready_at = min(stoppage.ready_at, state.time)
    ready = stoppage.lined_up_at >= 0.0 and intent.choice == Choice.UNDECIDED
    if not ready or not is_pressed_for_restart(state):
        return
    throw_in = stoppage.kind == Restart.THROW_IN
    set_contact(state, state.ball.x, state.ball.y, False, throw_in)
    aim_kick(model, state, who, _as_allowed(pad.button, stoppage.kind))
    intent.ready = state.time + (WIND_UP_S if throw_in else SHORT_RUN_UP_S)
    pad.button = Button.NONE


@kernel
def _as_allowed(button: int, restart: int) -> int:
    """A penalty is always a shot; a free kick may be one."""
    if restart == Restart.PENALTY:
        return Button.SHOOT.value
    return Button.LOB.value if button == Button.SHOOT and restart != Restart.FREE_KICK else button


@kernel
def release_by_pad(model: Model, state: State, who: int) -> None:
    """The keeper, with the ball in his hands, throws a pass and punts anything else."""
    pad, player, body = state.pad, state.players[who], state.bodies[who]
    asked = wants_pass(pad) or pad.button == Button.SHOOT
    if asked and player.task != Task.DOWN and player.intent.choice != Choice.PASS:
        set_contact(state, body.x, body.y, False, True)
        aim_kick(model, state, who, _as_allowed(pad.button, Restart.NONE))
        player.intent.ready, state.shot.assist = state.time + WIND_UP_S, NOBODY
        pad.button = Button.NONE
