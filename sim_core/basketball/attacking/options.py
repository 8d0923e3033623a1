"""Options in a play: what the defenders did during a step decides the way on from its end."""

from sim_core.actions import Deed, doing, nth
from sim_core.basketball.attacking.attack import Watch
from sim_core.basketball.attacking.sight import sees, sighting_of
from sim_core.basketball.attacking.surveying import bars_of, playbook_of
from sim_core.basketball.lookups import (
    gap_between,
    member,
    members,
    opponents_of,
    target_of,
    team_of,
)
from sim_core.basketball.skills.lanes import safest_pass
from sim_core.basketball.state import TEAM_SIZE, Model, State
from sim_core.geometry import along_segment, length, ramp
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to
from sim_core.physics.constants import DT
from sim_core.planning.plan import SET_UP
from sim_core.planning.playbook import NO_SHOT, Cue
from sim_core.planning.repertoire import has_options, is_option, ways_on
from sim_core.recording.frames import NOBODY

LOOK_TICKS = 5
AT_THE_SCREEN = 1.7  # m from it, within which the cutter is using it
UNDER_BY = 0.5  # m nearer the hoop than the screen
HELPS_WITHIN, LEFT_HIM_BY, GAVE_UP = 2.0, 2.0, 0.6  # m: from the threat, from his man, and more so
STEPS_OFF = 1.1  # m from his man, to show himself to the ball
THREAT_WITHIN = 3.5  # m of the hoop, without the ball
HELP_COUNTS_S = 0.25
DENIES_WITHIN, IN_THE_LANE = 2.0, 0.8  # m from his man, and from the line of the pass
DENIAL_LASTS_S = 0.35
OPEN_INSIDE, OPEN_OUTSIDE = 1.5, 2.8  # m of room for a receiver, at the rim and at the arc
RIM_TO_ARC = (2.0, 7.0)  # m from the hoop
OPEN_WITH_BALL = 1.8  # m
SHUT = 0.35  # lane risk


@kernel
def guard_of(state: State, man: int) -> int:
    """The nearest of those who mark him, or in a zone, of them all. NOBODY in a practice."""
    found, least = NOBODY, 1e9
    for who in opponents_of(man):
        cost = gap_between(state, who, man) + (0.0 if state.players[who].marking == man else 1e3)
        if state.bodies[who].present and cost < least:
            found, least = who, cost
    return found


@kernel
def start_watching(state: State) -> None:
    for man in members(state.possession.team):
        watch = state.attack.watches[man % TEAM_SIZE]
        watch.guard = guard_of(state, man)
        watch.cushion = 0.0 if watch.guard == NOBODY else gap_between(state, watch.guard, man)
        watch.screened = watch.went_under = watch.switched = False
        watch.helped_for, watch.denied_at = 0.0, -1e9


@kernel
def watch_defenders(model: Model, state: State) -> None:
    """As far as the man with the ball can see them."""
    team, watches = state.possession.team, state.attack.watches
    viewer = state.possession.receiver if state.holder == NOBODY else state.holder
    for who in members(team):
        legs, body = state.players[who].legs, state.bodies[who]
        if doing(legs) == Deed.SCREEN and nth(legs, 0).other >= 0:
            watch = watches[nth(legs, 0).other]
            watch.screened, watch.screen_x, watch.screen_y = True, body.x, body.y
    for man in members(team):
        watch = watches[man % TEAM_SIZE]
        if watch.guard == NOBODY or viewer == NOBODY or not sees(model, state, viewer, watch.guard):
            continue
        left_him = state.players[watch.guard].marking != man
        watch.switched = left_him and guard_of(state, man) != watch.guard
        _watch_screen(model, state, man, watch)
        if _is_helping(model, state, man, watch):
            watch.helped_for += LOOK_TICKS * DT
        if _is_denying(state, man, watch.guard):
            watch.denied_at = state.time


@kernel
def _watch_screen(model: Model, state: State, man: int, watch: Watch) -> None:
    """What counts is where the defender is as his man leaves the screen."""
    x, y, hoop_x = watch.screen_x, watch.screen_y, target_of(model, state, man)
    if watch.screened and distance_to(state.bodies[man], x, y) < AT_THE_SCREEN:
        depth = distance_to(state.bodies[watch.guard], hoop_x, 0.0)
        watch.went_under = depth < length(x - hoop_x, y) - UNDER_BY


@kernel
def _is_helping(model: Model, state: State, man: int, watch: Watch) -> bool:
    """He has left his man, for the ball or for someone near the hoop."""
    from_his_man = gap_between(state, watch.guard, man)
    free_to_help = state.holder != NOBODY and state.holder != man and not watch.switched
    if free_to_help and from_his_man > STEPS_OFF:
        from_ball = gap_between(state, watch.guard, state.holder)
        if from_ball < min(HELPS_WITHIN, gap_between(state, man, state.holder)):
            return True  # a hedge, or a second man on the ball
    if from_his_man < max(LEFT_HIM_BY, watch.cushion + GAVE_UP):
        return False
    for mate in members(team_of(man)):
        inside = distance_to(state.bodies[mate], target_of(model, state, man), 0.0) < THREAT_WITHIN
        threatens = inside or mate == state.holder
        if threatens and gap_between(state, watch.guard, mate) < HELPS_WITHIN:
            return True
    return False


@kernel
def _is_denying(state: State, man: int, guard: int) -> bool:
    if state.holder == NOBODY or state.holder == man:
        return False
    ball, body, other = state.bodies[state.holder], state.bodies[man], state.bodies[guard]
    share, gap = along_segment(other.x - ball.x, other.y - ball.y, body.x - ball.x, body.y - ball.y)
    return share < 1.0 and gap < IN_THE_LANE and gap_between(state, guard, man) < DENIES_WITHIN


@kernel
def fork_ahead(model: Model, state: State) -> int:
    """The map that this step leads to, if it has options; or -1."""
    attack, book = state.attack, playbook_of(model, state)
    if attack.step + 1 < attack.ordered:
        return -1  # the coach has said which way to go
    ahead = attack.fit.map
    if attack.step != SET_UP:
        transition = book.transitions[attack.play.steps[attack.step]]
        if transition.shot != NO_SHOT:
            return -1
        ahead = transition.destination
    caller = member(state.possession.team, attack.fit.player_of[book.maps[ahead].ball])
    return ahead if has_options(book, ahead, bars_of(model, state, caller)) else -1


@kernel
def cued_option(model: Model, state: State, fork: int) -> int:
    """The first of a map's options whose cue has come, or -1."""
    book, fit, team = playbook_of(model, state), state.attack.fit, state.possession.team
    if state.holder != member(team, fit.player_of[book.maps[fork].ball]):
        return -1
    bars = bars_of(model, state, state.holder)
    for index in ways_on(book, fork):
        option = book.transitions[index]
        man = member(team, fit.player_of[option.cue_role])
        if is_option(option, bars) and has_come(model, state, option.cue, man):
            return index
    return -1


@kernel
def has_come(model: Model, state: State, cue: int, man: int) -> bool:
    watch = state.attack.watches[man % TEAM_SIZE]
    if cue == Cue.OPEN:
        return _is_open(model, state, man)
    if watch.guard == NOBODY:
        return False
    if cue == Cue.SWITCHES:
        return watch.switched
    if cue == Cue.GOES_UNDER:
        return watch.went_under and not watch.switched
    if cue == Cue.HELPS:
        return watch.helped_for > HELP_COUNTS_S
    return state.time < watch.denied_at + DENIAL_LASTS_S


@kernel
def _is_open(model: Model, state: State, man: int) -> bool:
    if not sees(model, state, state.holder, man):
        return False
    body, room = state.bodies[man], 1e9
    for who in opponents_of(man):
        seen = sighting_of(model, state, state.holder, who)
        room = min(room, distance_to(body, seen.x, seen.y))
    if man == state.holder:
        return room > OPEN_WITH_BALL
    outside = ramp(distance_to(body, target_of(model, state, man), 0.0), *RIM_TO_ARC)
    if room < OPEN_INSIDE + outside * (OPEN_OUTSIDE - OPEN_INSIDE):
        return False
    return safest_pass(model, state, state.holder, man)[1] < SHUT
