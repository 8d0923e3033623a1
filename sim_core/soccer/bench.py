"""Tiredness, substitutions, and the walk off the pitch."""

from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, speed_of, turn_toward
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.running import go
from sim_core.skill import clumsiness
from sim_core.soccer.journal import note
from sim_core.soccer.lookups import is_playing, outfield, rating_of, tactics_of
from sim_core.soccer.state import PLAYERS, SHOOT_OUT, TEAM_SIZE, Leaving, Model, State
from sim_core.soccer.team_sheet import Rating

SLOWEST, FASTEST = 7.5, 9.3  # m/s at the two ends of the speed rating
SPENT_SPEED = 0.8  # the share of his top speed that is left with no energy
TIRING = 1.15e-5  # of his energy a second, for each (m/s)² over an easy jog's
RECOVERY = 2.0e-5
# When each team makes its changes, as shares of the match, and how many.
WINDOWS = ((0.66, 2), (0.79, 2), (0.9, 1))
SOONER_IF_BEHIND, TAKES_TURNS = 0.05, 0.02  # the second keeps the teams out of step
ORDER_COUNTS = 0.02  # a place on the bench, against a difference in skill
DECIDES_WITHIN_S, CHANGE_TAKES_S, RUNS_ON_S = 0.2, 25.0, 3.0
LEAVING_PACE = 3.2  # m/s
OFF_THE_PITCH, FAR_OFF_THE_PITCH = 0.8, 5.0  # m: where he goes, and where he looks
APART, GONE_WITHIN = 0.35, 0.7  # m between their places there, and from his
GONE_AFTER_S = 45.0  # wherever he has got to; from the farthest corner it takes about 30
ABSENT_Y = 500.0  # m: where an empty place is kept, too far away to matter


@kernel
def tire(model: Model, state: State, seconds: float) -> None:
    for who in range(PLAYERS):
        player, body, rating = state.players[who], state.bodies[who], rating_of(model, state, who)
        effort = speed_of(body) ** 2 * TIRING * clumsiness(rating.stamina) - RECOVERY
        player.energy = min(1.0, max(0.0, player.energy - effort * seconds))
        fresh = SLOWEST + (FASTEST - SLOWEST) * rating.speed
        body.top_speed = fresh * (SPENT_SPEED + (1.0 - SPENT_SPEED) * player.energy)


@kernel
def consider_substitutions(model: Model, state: State) -> None:
    clock, half = state.clock, model.laws.half_length
    too_late = state.time > state.stoppage.since + DECIDES_WITHIN_S
    if clock.period < 2 or clock.period == SHOOT_OUT or too_late:
        return
    played = 1.0 if clock.period > 2 else 0.5 + 0.5 * (state.time - clock.began) / half
    for side in (HOME, AWAY):
        team = state.teams[side]
        if team.stoppages_used == len(WINDOWS) or model.squad == model.laws.starters:
            continue
        if team.changed_at == state.stoppage.since:
            continue
        when, count = WINDOWS[team.stoppages_used]
        # A team that is behind goes to its bench sooner.
        when -= SOONER_IF_BEHIND * (team.goals < state.teams[1 - side].goals)
        if played > when + TAKES_TURNS * (side == state.first_kick_off):
            team.stoppages_used, team.changed_at = team.stoppages_used + 1, state.stoppage.since
            clock.lost += CHANGE_TAKES_S
            for _ in range(count):
                _replace_most_tired(model, state, side)


@kernel
def _replace_most_tired(model: Model, state: State, side: int) -> None:
    team, tired, least = state.teams[side], NOBODY, 2.0
    for who in outfield(side):
        starter = state.players[who].person % model.squad < model.laws.starters
        if starter and is_playing(state, who) and state.players[who].energy < least:
            tired, least = who, state.players[who].energy
    best, nearest, tactics = NOBODY, 1e9, tactics_of(model, state, side)
    for number in range(model.laws.starters, model.squad):
        if tired != NOBODY and not team.substitutes_used >> number & 1:
            unlike = _unlikeness(
                rating_of(model, state, tired), model.ratings[side * model.squad + number]
            )
            # Between equals, the bench is taken to be listed from the back to the front.
            listed = (number - model.laws.starters) / (model.squad - model.laws.starters)
            unlike += ORDER_COUNTS * abs(listed - tactics.without_ball[tired % TEAM_SIZE].depth)
            if unlike < nearest:
                best, nearest = number, unlike
    if best != NOBODY:
        team.substitutes_used |= 1 << best
        player = state.players[tired]
        player.leaving, player.substitute = Leaving.REPLACED, side * model.squad + best


@kernel
def _unlikeness(one: Rating, other: Rating) -> float:
    return (
        abs(one.tackling - other.tackling)
        + abs(one.shooting - other.shooting)
        + abs(one.passing - other.passing)
    )


@kernel
def see_off(model: Model, state: State) -> bool:
    """Those who are leaving make for the halfway line. Returns whether all have gone."""
    gone, in_time = True, state.time < state.stoppage.since + GONE_AFTER_S
    for who in range(PLAYERS):
        body, player = state.bodies[who], state.players[who]
        if not body.present or player.leaving == Leaving.STAYS:
            continue
        x, y = APART * (who - 0.5 * PLAYERS), model.pitch.half_width + OFF_THE_PITCH
        go(player.legs, x, y, LEAVING_PACE)
        turn_toward(body, x, y + FAR_OFF_THE_PITCH, 1.0)
        if in_time and distance_to(body, x, y) > GONE_WITHIN:
            gone = False
        elif player.leaving == Leaving.SENT_OFF:
            body.present, body.y, body.goal_y, player.legs.count = False, ABSENT_Y, ABSENT_Y, 0
        else:
            before, player.person = player.person, player.substitute
            player.leaving, player.energy, player.cautioned = Leaving.STAYS, 1.0, False
            body.vx, body.vy, body.face_x, body.face_y = 0.0, 0.0, 0.0, -1.0
            note(state, Kind.SUBSTITUTION, who).to_player = before
            state.stoppage.ready_at = max(state.stoppage.ready_at, state.time + RUNS_ON_S)
    return gone


@kernel
def is_short_handed(model: Model, state: State) -> bool:
    for side in (HOME, AWAY):
        playing = 1
        for who in outfield(side):
            playing += state.bodies[who].present
        if playing < model.laws.fewest_players:
            return True
    return False
