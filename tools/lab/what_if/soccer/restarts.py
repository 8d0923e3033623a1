"""Going on from a dead ball."""

from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.soccer.celebrating import begin_celebration
from sim_core.soccer.fetching import NEAR_ENOUGH, put_ball_on_spot
from sim_core.soccer.lookups import members, nearest, team_of
from sim_core.soccer.periods import KICKS_OFF_AFTER_S
from sim_core.soccer.state import SHOOT_OUT, Model, State, Task
from sim_core.soccer.stoppages import award
from tools.lab.what_if.scene import LONGEST_STOPPAGE_S, Scene
from tools.lab.what_if.soccer.ball import AT_HIS_FEET
from tools.lab.what_if.soccer.books import next_to_kick
from tools.lab.what_if.squads import Bodies
from tools.trials.placing import place_of


def await_restart(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    stoppage, holder = state.stoppage, state.holder if state.in_hands else NOBODY
    kind, team, spot, since = _restart_in(state, scene)
    down = [player.task == Task.DOWN for player in state.players]
    award(model, state, kind, team, spot.real, spot.imag)
    stoppage.ready_at, stoppage.since = stoppage.ready_at - (state.time - since), since
    if not state.clock.kicked_off and state.clock.period != SHOOT_OUT:
        stoppage.ready_at = since + KICKS_OFF_AFTER_S
    for player, is_down in zip(state.players, down, strict=True):
        player.task = Task.DOWN if is_down else Task.NONE
    spot = complex(stoppage.x, stoppage.y)
    closest = nearest(state, members(team), spot.real, spot.imag, NOBODY)
    if holder != NOBODY and team_of(holder) == team:
        stoppage.taker, stoppage.needs_spare = holder, False
    elif scene.frame.ball_unseen:
        put_ball_on_spot(state)
    if not state.in_hands and abs(complex(state.ball.x, state.ball.y) - spot) < NEAR_ENOUGH:
        stoppage.needs_spare = False
        stoppage.placed = kind == Restart.PENALTY and abs(scene.ball - spot) < AT_HIS_FEET
        if abs(place_of(state.bodies[closest]) - spot) < 2.0 * NEAR_ENOUGH:
            stoppage.taker = closest
    goal = scene.last(Kind.SCORE)
    just_scored = goal is not None and abs(goal.time - since) < 1.0
    if kind == Restart.KICK_OFF and just_scored and goal is not None and goal.player in bodies:
        begin_celebration(model, state, bodies[goal.player])


def _restart_in(state: State, scene: Scene) -> tuple[int, int, complex, float]:
    """Its kind, its team, where, and since when. Tracking may not tell: then it is a free kick."""
    if state.clock.period == SHOOT_OUT:
        kick = scene.last(Kind.SHOOT_OUT_KICK, Kind.PERIOD_START)
        return Restart.PENALTY, next_to_kick(state), 0j, scene.time if kick is None else kick.time
    awarded = scene.last(Kind.RESTART)
    taken = scene.last_row(Kind.PASS, Kind.SHOT, Kind.CLEARANCE) > scene.last_row(Kind.RESTART)
    if awarded is None or taken or awarded.period != scene.frame.period:
        awarded = scene.next(Kind.RESTART, within=LONGEST_STOPPAGE_S)
    if awarded is not None and awarded.detail and awarded.team in (HOME, AWAY):
        spot = complex(awarded.x, awarded.y)
        return awarded.detail, awarded.team, spot, min(awarded.time, scene.time)
    kind = Restart.FREE_KICK if state.clock.kicked_off else Restart.KICK_OFF
    return kind, state.possession.team, scene.ball, scene.time
