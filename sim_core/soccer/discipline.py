"""Offences: fouls, advantage, cards, offside and the back-pass."""

from sim_core.geometry import along_segment, length
from sim_core.kernel import kernel
from sim_core.luck import chance, uniform
from sim_core.physics.body import distance_to
from sim_core.recording.announcing import announce, person_of
from sim_core.recording.events import Card, Kind, Restart
from sim_core.recording.frames import GROUNDED_S, NOBODY, Hand, Move
from sim_core.soccer.journal import note, note_for_team
from sim_core.soccer.lookups import (
    in_own_box,
    is_playing,
    nearest,
    outfield,
    room_at,
    team_of,
    way_of,
)
from sim_core.soccer.possession import let_go
from sim_core.soccer.state import PLAYERS, REFEREE, Leaving, Model, Phase, State, Task
from sim_core.soccer.stoppages import award

ADVANTAGE_S = 3.0  # within which he can still go back to the foul
ADVANTAGE_WITHIN = 5.0  # m from the ball to a team-mate of the fouled man
CARD_TAKES_S = 12.0
BOOKED_TAKES_CARE = 0.15  # the share of fouls that a cautioned player still commits
PROMISING_PACE, PROMISING_FROM = 3.5, -10.0  # m/s toward goal, and m past halfway
STOPS_ATTACK, HARMLESS = 1.8, 0.8  # factors on the chance of a caution
CLEAR_CHANCE_WITHIN, CLEAR_CHANCE_PACE = 28.0, 4.0  # m from goal, and m/s toward it
COVERS_WITHIN = 7.0  # m of his way there
SHOWS_CARD_S, FLAGS_S, ARM_UP = 2.5, 0.4, 2.2  # until the signal, and its height in m


@kernel
def commits_foul(model: Model, state: State, who: int, rashness: float) -> bool:
    """Whether a challenge that missed the ball takes the man. `rashness` is 1 for a tackle."""
    body, player = state.bodies[who], state.players[who]
    odds = model.tuning.foul * rashness * (BOOKED_TAKES_CARE if player.cautioned else 1.0)
    if in_own_box(model, state, who, body.x, body.y):
        odds *= model.tuning.care_in_box
    return chance(player.luck, odds)


@kernel
def call_foul(model: Model, state: State, fouler: int, victim: int, severity: float) -> None:
    """`severity` is 1 for an ordinary trip, and scales the chance of a card."""
    body, team = state.bodies[victim], team_of(victim)
    penalty = in_own_box(model, state, fouler, body.x, body.y)
    event = note(state, Kind.FOUL, fouler)
    event.to_player, event.value = person_of(state, victim), penalty
    state.teams[1 - team].fouls += 1
    if state.holder == victim:
        let_go(state)
    fall(state, victim)
    card = _card_for(model, state, fouler, victim, severity)
    if card == NOBODY and not penalty and _has_advantage(model, state, victim):
        note_for_team(state, Kind.ADVANTAGE, team)
        advantage = state.advantage
        advantage.ends, advantage.team = state.time + ADVANTAGE_S, team
        advantage.x, advantage.y = body.x, body.y
        return
    if card != NOBODY:
        show_card(state, fouler, card)
    kind = Restart.PENALTY.value if penalty else Restart.FREE_KICK.value
    award(model, state, kind, team, body.x, body.y)
    state.stoppage.ready_at += CARD_TAKES_S * (card != NOBODY)


@kernel
def fall(state: State, who: int) -> None:
    body, player = state.bodies[who], state.players[who]
    player.task, player.task_ends = Task.DOWN, state.time + GROUNDED_S
    announce(state, who, Move.FALL, Hand.NONE, state.time, (body.x, body.y, 0.0))


@kernel
def _has_advantage(model: Model, state: State, victim: int) -> bool:
    """In the attacking half, the ball runs on to a team-mate, ahead of any opponent."""
    ball, team = state.ball, team_of(victim)
    x, y = ball.x + ball.vx, ball.y + ball.vy  # a second on
    away = distance_to(state.bodies[nearest(state, outfield(team), x, y, victim)], x, y)
    first = away < min(ADVANTAGE_WITHIN, room_at(state, team, x, y))
    return first and ball.x * way_of(state, victim) > 0.0


@kernel
def judge_advantage(model: Model, state: State) -> None:
    """If it has not come off, he goes back to the foul."""
    advantage = state.advantage
    if state.time < advantage.ends and state.possession.team != advantage.team:
        award(model, state, Restart.FREE_KICK, advantage.team, advantage.x, advantage.y)


@kernel
def _card_for(model: Model, state: State, fouler: int, victim: int, severity: float) -> int:
    """A Card, or NOBODY."""
    player, body, way = state.players[fouler], state.bodies[victim], way_of(state, victim)
    promising = body.vx * way > PROMISING_PACE and body.x * way > PROMISING_FROM
    roll, tuning = uniform(player.luck), model.tuning
    clear_chance = _denies_clear_chance(model, state, fouler, victim)
    # In the box, where the penalty restores the chance, an attempt at the ball is only a caution.
    outside = not in_own_box(model, state, fouler, body.x, body.y)
    if roll < tuning.red_card * severity or (clear_chance and outside):
        return Card.RED.value
    cynicism = STOPS_ATTACK if promising else HARMLESS
    if clear_chance or roll < tuning.caution_card * severity * cynicism:
        return Card.SECOND_YELLOW.value if player.cautioned else Card.YELLOW.value
    return NOBODY


@kernel
def _denies_clear_chance(model: Model, state: State, fouler: int, victim: int) -> bool:
    body, way = state.bodies[victim], way_of(state, victim)
    dx, dy = way * model.pitch.half_length - body.x, -body.y
    central = abs(body.y) < 0.5 * model.pitch.box_half_width
    far_out = length(dx, dy) > CLEAR_CHANCE_WITHIN * model.scale
    if far_out or body.vx * way < CLEAR_CHANCE_PACE or not central:
        return False
    for defender in outfield(team_of(fouler)):
        other = state.bodies[defender]
        _, gap = along_segment(other.x - body.x, other.y - body.y, dx, dy)
        if defender != fouler and gap < COVERS_WITHIN * model.scale and is_playing(state, defender):
            return False
    return True


@kernel
def show_card(state: State, who: int, card: int) -> None:
    body = state.bodies[who]
    note(state, Kind.CARD, who).detail = card
    held_up = (body.x, body.y, ARM_UP)
    announce(state, REFEREE, Move.SHOW_CARD, Hand.RIGHT, state.time + SHOWS_CARD_S, held_up)
    state.players[who].cautioned = True
    state.teams[team_of(who)].yellow_cards += card != Card.RED
    state.teams[team_of(who)].red_cards += card != Card.YELLOW
    state.clock.lost += CARD_TAKES_S
    if card != Card.YELLOW:
        state.players[who].leaving = Leaving.SENT_OFF


@kernel
def is_caught_offside(model: Model, state: State, who: int) -> bool:
    """Ask as he is about to touch the ball; if so, the flag goes up instead."""
    if not state.players[who].offside or state.phase != Phase.LIVE:
        return False
    body = state.bodies[who]
    note(state, Kind.OFFSIDE, who)
    assistant = PLAYERS + (1 if body.x > 0.0 else 2)
    announce(
        state, assistant, Move.FLAG, Hand.RIGHT, state.time + FLAGS_S, (body.x, body.y, ARM_UP)
    )
    award(model, state, Restart.INDIRECT_FREE_KICK, 1 - team_of(who), body.x, body.y)
    return True


@kernel
def judge_handling(model: Model, state: State, keeper: int, back_pass: bool) -> None:
    """The goalkeeper has just used his hands."""
    if back_pass:
        note(state, Kind.BACK_PASS, keeper)
        ball = state.ball
        award(model, state, Restart.INDIRECT_FREE_KICK, 1 - team_of(keeper), ball.x, ball.y)
