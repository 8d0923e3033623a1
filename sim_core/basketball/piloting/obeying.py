"""The Pad's part in a tick. It only fills a player's two queues, as his own mind would: the
dribble, the errors and the rules are everybody's."""

from sim_core.actions import Deed, doing
from sim_core.basketball.attacking.modes import end_play
from sim_core.basketball.defending.defence import SHUFFLE_SPEED
from sim_core.basketball.lookups import (
    HALFWAY_MARGIN,
    LINE_MARGIN,
    is_committed,
    target_of,
    team_of,
)
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.piloting.choosing import choose_man
from sim_core.basketball.piloting.off_the_ball import go_in, stay_down
from sim_core.basketball.piloting.on_the_ball import pass_to, restart_by_pad, use_ball
from sim_core.basketball.state import Flight, Model, State
from sim_core.kernel import kernel
from sim_core.pad import Button
from sim_core.physics.body import speed_of, turn_toward
from sim_core.piloting import hear_press, pace_of, points_away, run_with_stick, wants_pass
from sim_core.recording.events import PlayEnd
from sim_core.recording.frames import NOBODY, Stance

WITH_BALL = 0.88  # of the pace that he has without it
FACES_UP_TO = 1.6  # m/s: the hoop if he has the ball, and else the ball
JUST_CAUGHT_S = 0.1
DRIBBLER_KEEPS_IN = 0.4  # m more than the others, for the ball beside him


@kernel
def read_pad(model: Model, state: State) -> None:
    """After the teams have thought, and before anybody acts."""
    choose_man(state)
    pad, pilot = state.pad, state.pilot
    if not pilot.on:
        return
    restarting = state.phase == Phase.THROW_IN or state.phase == Phase.FREE_THROW
    takes_it = restarting and state.restart.taker == pilot.who
    for_restart = takes_it and pad.pressed_at > state.phase_since
    hear_press(pad, pilot, state.time, for_restart or _shoots_off_catch(state, pilot.who))
    if state.possession.team == pilot.team:
        end_play(state, PlayEnd.READ)
    if takes_it:
        restart_by_pad(model, state, pilot.who)
    elif state.phase == Phase.LIVE:
        _play(model, state, pilot.who)


@kernel
def _shoots_off_catch(state: State, who: int) -> bool:
    """Such a press keeps, since a pass can take longer than a press lasts."""
    coming = state.flight == Flight.PASS and state.possession.receiver == who
    caught = state.holder == who and state.time < state.carry.since + JUST_CAUGHT_S
    return state.pad.button == Button.SHOOT and state.phase == Phase.LIVE and (coming or caught)


@kernel
def _play(model: Model, state: State, who: int) -> None:
    pad, holder = state.pad, state.holder
    state.pilot.leaves_it = points_away(pad, state.bodies[who], state.ball.x, state.ball.y)
    stay_down(state, who)
    if _has_free_legs(state, who):
        _run(model, state, who)
    if holder == NOBODY:
        return
    if team_of(holder) != team_of(who):
        if pad.button == Button.TACKLE:
            go_in(model, state, who)
    elif is_committed(state, holder):
        return
    elif holder == who:
        use_ball(model, state, who)
    elif wants_pass(pad):  # he calls for it
        pass_to(state, holder, who)


@kernel
def settle_press(state: State) -> None:
    """After everybody has acted: a press is spent once the wind-up that it asked for begins."""
    holder, pad = state.holder, state.pad
    if holder == NOBODY or team_of(holder) != state.pilot.team or state.phase != Phase.LIVE:
        return
    hands = state.players[holder].hands
    begun = is_committed(state, holder) and hands.actions[hands.first].start == state.time
    if begun and (holder == state.pilot.who or wants_pass(pad)):
        pad.button = Button.NONE


@kernel
def _has_free_legs(state: State, who: int) -> bool:
    """Not while he shoots or meets a pass, nor until a free throw has hit the ring."""
    if state.flight == Flight.PASS and state.possession.receiver == who:
        return False
    if state.flight == Flight.SHOT and state.shot.points == 1 and not state.shot.struck:
        return False
    return doing(state.players[who].hands) != Deed.SHOOT


@kernel
def _run(model: Model, state: State, who: int) -> None:
    """He is kept inside the lines, and with the ball from going back over halfway."""
    player, body, has_ball = state.players[who], state.bodies[who], state.holder == who
    margin = LINE_MARGIN + DRIBBLER_KEEPS_IN * has_ball
    max_x, max_y = model.court.half_length - margin, model.court.half_width - margin
    min_x, pace = -max_x, pace_of(state.pad, body) * (WITH_BALL if has_ball else 1.0)
    if has_ball and state.possession.in_frontcourt:
        forward = state.teams[team_of(who)].attacks > 0.0
        min_x, max_x = (HALFWAY_MARGIN, max_x) if forward else (min_x, -HALFWAY_MARGIN)
    run_with_stick(state.pad, player.legs, body, pace, (min_x, max_x, max_y))
    defending = team_of(who) != state.possession.team
    if has_ball:
        turn_toward(body, target_of(model, state, who), 0.0, FACES_UP_TO)
    else:
        slides = defending and not state.pad.sprint
        turn_toward(body, state.ball.x, state.ball.y, SHUFFLE_SPEED if slides else FACES_UP_TO)
    if speed_of(body) > SHUFFLE_SPEED + FACES_UP_TO:
        player.stance = Stance.FREE
