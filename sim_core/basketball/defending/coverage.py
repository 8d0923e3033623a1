"""What the two defenders in a screen do about it."""

from sim_core.actions import Deed, doing
from sim_core.basketball.defending.defence_plan import Coverage
from sim_core.basketball.defending.posts import ON_BALL, expected_at, marker_of, post_at, toward
from sim_core.basketball.lookups import (
    defence_of,
    gap_between,
    members,
    opponents_of,
    target_of,
    team_of,
)
from sim_core.basketball.state import Model, State
from sim_core.geometry import along_segment, length, unit
from sim_core.kernel import kernel
from sim_core.physics.body import RADIUS
from sim_core.recording.frames import NOBODY
from sim_core.skill import clumsiness

SCREENED_WITHIN, USES_WITHIN = 2.0, 3.0  # m from the screener to the defender, and to his man
SWITCHES_WITHIN = 1.4  # m between the screener and the man who uses him
SWITCH_HOLDS_S = 3.0  # before anyone thinks of switching back
UNDER_BY = 1.2  # m on the hoop's side of the screener
DROPS_BY = 2.4  # m
SHOWS_BY = 0.6  # m in front of the dribbler
COMES_OFF_BY = 2.0  # m
HANGS_WITHIN, SAME_SCREEN_S = 0.9, 1.0  # m; s
CHASES_BY = 1.0  # m: over the top, he stays this close


@kernel
def cover_screens(model: Model, state: State, team: int, has_ball: int) -> None:
    for screener in members(1 - team):
        if doing(state.players[screener].legs) != Deed.SCREEN:
            continue
        victim, partner = _victim_of(state, screener), marker_of(state, screener)
        if victim != NOBODY and victim != partner:
            _cover(model, state, screener, (victim, partner), has_ball)
            _hang_up(model, state, victim, screener)


@kernel
def _victim_of(state: State, screener: int) -> int:
    found, least = NOBODY, SCREENED_WITHIN + USES_WITHIN
    for who in opponents_of(screener):
        man = state.players[who].marking
        to_him, to_man = gap_between(state, who, screener), gap_between(state, man, screener)
        near = to_him < SCREENED_WITHIN and to_man < USES_WITHIN
        if man != screener and near and to_him + to_man < least:
            found, least = who, to_him + to_man
    return found


@kernel
def _hang_up(model: Model, state: State, victim: int, screener: int) -> None:
    """A man who runs into a set screen has to fight his way off it."""
    body, screen, player = state.bodies[victim], state.bodies[screener], state.players[victim]
    if not screen.braced or state.time < player.hung_until + SAME_SCREEN_S:
        return
    post = player.post
    share, gap = along_segment(
        screen.x - body.x, screen.y - body.y, post.x - body.x, post.y - body.y
    )
    if share > 0.0 and gap < 2.0 * RADIUS and gap_between(state, victim, screener) < HANGS_WITHIN:
        held_for = model.tuning.hung_up * clumsiness(state.ratings[victim].defence)
        player.hung_until = state.time + held_for


@kernel
def _cover(model: Model, state: State, screener: int, pair: tuple[int, int], has_ball: int) -> None:
    victim, partner = pair
    man, body = state.players[victim].marking, state.bodies[screener]
    coverage = defence_of(model, state, team_of(victim)).coverage
    hoop_x = target_of(model, state, screener)
    to_x, to_y = expected_at(state, man)
    if coverage == Coverage.SWITCH:
        if length(to_x - body.x, to_y - body.y) < SWITCHES_WITHIN:
            _switch(state, victim, partner)
    elif coverage == Coverage.UNDER:
        x, y = toward(0.5 * (body.x + to_x), 0.5 * (body.y + to_y), hoop_x, 0.0, UNDER_BY + RADIUS)
        post_at(state, victim, x, y, ON_BALL)
    else:
        x, y = toward(to_x, to_y, hoop_x, 0.0, CHASES_BY)
        post_at(state, victim, x, y, ON_BALL)
        if man == has_ball:
            back = SHOWS_BY if coverage == Coverage.HEDGE else DROPS_BY
            x, y = _where_he_comes_off(state, man, screener)
            x, y = toward(x, y, hoop_x, 0.0, back)
            post_at(state, partner, x, y, ON_BALL)


@kernel
def _where_he_comes_off(state: State, man: int, screener: int) -> tuple[float, float]:
    """Past the screen, or once he is moving, ahead of him."""
    body, screen, seen = state.bodies[man], state.bodies[screener], state.players[man]
    way_x, way_y = unit(screen.x - body.x, screen.y - body.y)
    way_x, way_y = unit(way_x + seen.seen_vx, way_y + seen.seen_vy)
    return body.x + COMES_OFF_BY * way_x, body.y + COMES_OFF_BY * way_y


@kernel
def _switch(state: State, one: int, other: int) -> None:
    first, second = state.players[one], state.players[other]
    if state.time < max(first.switched_at, second.switched_at) + 0.5 * SWITCH_HOLDS_S:
        return
    first.marking, second.marking = second.marking, first.marking
    first.switched_at = second.switched_at = state.time
    state.teams[team_of(one)].rematch_at = state.time + SWITCH_HOLDS_S
