"""The state as a Recording's frames and intents. Nothing here affects the game."""

from sim_core.actions import Deed, doing
from sim_core.basketball.court import APRON, RIM_HEIGHT
from sim_core.basketball.lookups import target_of
from sim_core.basketball.officials.fouls import is_in_penalty
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.state import BODIES, PLAYERS, Model, State
from sim_core.kernel import kernel
from sim_core.recording.announcing import person_of
from sim_core.recording.frames import AWAY, FOLLOW_THROUGH_S, HOME, NOBODY, BodyFrame, Frame, Stance
from sim_core.recording.tape import Tape
from sim_core.recording.telling import film_absent, film_ball, film_body, film_move, turn_head

LEVEL_HEIGHT = 1.4  # m: a player watches the man with the ball, not each bounce of it


@kernel
def film(model: Model, state: State, tape: Tape) -> None:
    _film_match(model, state, tape.frames[tape.frame_count])
    first = tape.frame_count * model.people_count
    for person in range(model.people_count):
        film_absent(tape.bodies[first + person], model.court.half_width + APRON)
    for who in range(BODIES):
        body, player = state.bodies[who], state.players[who]
        frame = tape.bodies[first + player.person]
        turn_head(player.gaze, body, state.ratings[who].height, _watched(model, state, who))
        film_body(frame, body, player.gaze)
        told = player.announcement
        film_move(frame, told, state.time > told.contact_time + FOLLOW_THROUGH_S)
        _film_stance(state, who, frame)
    tape.frame_count += 1


@kernel
def _film_match(model: Model, state: State, frame: Frame) -> None:
    clocks, ball, home, away = state.clocks, state.ball, state.teams[HOME], state.teams[AWAY]
    whistled = state.shot.fouled or state.table.lapses.goaltended
    in_flight = state.phase == Phase.LAST_FLIGHT and not whistled
    frame.period, frame.live = clocks.period, state.phase == Phase.LIVE or in_flight
    frame.game_clock = clocks.game
    frame.shot_clock = clocks.shot if clocks.shot <= clocks.game else -1.0
    frame.home_score, frame.away_score = home.score, away.score
    frame.home_fouls, frame.away_fouls = home.fouls, away.fouls
    frame.home_in_bonus = is_in_penalty(model, state, AWAY)
    frame.away_in_bonus = is_in_penalty(model, state, HOME)
    frame.possession, frame.home_attacks = state.possession.team, int(home.attacks)
    frame.holder, frame.grip = person_of(state, state.holder), state.carry.grip
    film_ball(frame, ball)


@kernel
def _film_stance(state: State, who: int, frame: BodyFrame) -> None:
    player = state.players[who]
    frame.marking, frame.stance = person_of(state, player.marking), player.stance
    if who == state.holder:
        frame.stance = Stance.DRIBBLE if state.carry.dribbling else Stance.HOLD
    elif doing(player.legs) == Deed.SCREEN:
        frame.stance = Stance.SCREEN
    elif state.phase == Phase.PERIOD_OVER or state.phase == Phase.GAME_OVER:
        frame.stance = Stance.FREE


@kernel
def _watched(model: Model, state: State, who: int) -> tuple[float, float, float]:
    body, player, ball = state.bodies[who], state.players[who], state.ball
    if who == state.holder and who < PLAYERS and doing(player.hands) == Deed.SHOOT:
        return target_of(model, state, who), 0.0, RIM_HEIGHT
    if who == state.holder or (player.stance == Stance.MARK and state.holder != NOBODY):
        return body.look_x, body.look_y, LEVEL_HEIGHT
    return ball.x, ball.y, ball.z if state.holder == NOBODY else LEVEL_HEIGHT
