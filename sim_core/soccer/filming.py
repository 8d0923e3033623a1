"""The state as a Recording's frames and intents. Nothing here affects the match."""

from sim_core.kernel import kernel
from sim_core.recording.announcing import person_of
from sim_core.recording.frames import (
    AWAY,
    FOLLOW_THROUGH_S,
    GROUNDED_S,
    HOME,
    Frame,
    Hand,
    Move,
    Stance,
)
from sim_core.recording.tape import Tape
from sim_core.recording.telling import (
    film_absent,
    film_ball,
    film_body,
    film_call,
    film_move,
    film_run,
    turn_head,
)
from sim_core.soccer.lookups import keeper_of, rating_of
from sim_core.soccer.periods import match_clock
from sim_core.soccer.state import BODIES, TEAM_SIZE, Model, Phase, State

WATCHES_ABOVE = 0.8  # m: nobody stares at the grass
BENCH_BEYOND_LINE = 1.0  # m


@kernel
def film(model: Model, state: State, tape: Tape) -> None:
    cast, ball = 2 * model.squad + BODIES - 2 * TEAM_SIZE, state.ball
    _film_match(model, state, tape.frames[tape.frame_count])
    first = tape.frame_count * cast
    for person in range(cast):
        film_absent(tape.bodies[first + person], model.pitch.half_width + BENCH_BEYOND_LINE)
    for who in range(BODIES):
        body, player = state.bodies[who], state.players[who]
        if not body.present:
            continue
        frame, told = tape.bodies[first + player.person], player.announcement
        watched = (ball.x, ball.y, max(ball.z, WATCHES_ABOVE))
        if who == state.holder and state.in_hands:
            watched = (body.look_x, body.look_y, WATCHES_ABOVE)
        turn_head(player.gaze, body, rating_of(model, state, who).height, watched)
        film_body(frame, body, player.gaze)
        lasts = GROUNDED_S if told.move >= Move.SLIDE else FOLLOW_THROUGH_S
        film_move(frame, told, state.time > told.contact_time + lasts)
        frame.marking, frame.stance = person_of(state, player.marking), player.stance
        if who == state.holder:
            frame.stance = Stance.HOLD if state.in_hands else Stance.DRIBBLE
    tape.frame_count += 1


@kernel
def _film_match(model: Model, state: State, frame: Frame) -> None:
    home, away = state.teams[HOME], state.teams[AWAY]
    frame.period, frame.live = state.clock.period, state.phase == Phase.LIVE
    frame.game_clock, frame.added_time = match_clock(model, state), state.clock.added
    frame.shot_clock = -1.0
    frame.home_score, frame.away_score = home.goals, away.goals
    frame.home_shoot_out, frame.away_shoot_out = home.penalties_scored, away.penalties_scored
    frame.possession, frame.home_attacks = state.possession.team, int(home.attacks)
    frame.holder = person_of(state, state.holder)
    frame.grip = Hand.BOTH if state.in_hands else Hand.NONE
    film_ball(frame, state.ball)


@kernel
def film_play(state: State, tape: Tape) -> None:
    """The play that has just been called, with its realized paths."""
    attack = state.attack
    call = film_call(tape, attack.since, attack.team, attack.fit, attack.play)
    attacks, first = state.teams[attack.team].attacks, keeper_of(attack.team)
    for place in range(TEAM_SIZE):
        call.body_of[place] = person_of(state, first + attack.fit.player_of[place])
        owner = (attack.calls - 1, person_of(state, first + place))
        film_run(tape, attack.script, place, owner, (attacks, attacks * attack.flip_y))
