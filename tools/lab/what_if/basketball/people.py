"""Everyone in his place, doing what he was seen to do."""

from sim_core.basketball.bench.fatigue import take_place
from sim_core.basketball.lookups import in_bounds, team_of
from sim_core.basketball.officials.referees import station
from sim_core.basketball.state import BODIES, PLAYERS, Model, State
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.telling import retract
from tools.lab.what_if.scene import Scene
from tools.lab.what_if.squads import Bodies, Squad
from tools.trials.placing import stand

_WAITS_AT = (-6.0, -3.0, 0.0, 3.0, 6.0)  # y of each place, for one who is out of sight
_TRAILS = 0.7  # the x of one who is out of sight, as a share of the ball's


def take_the_floor(
    model: Model, state: State, scene: Scene, squads: list[Squad], columns: list[int]
) -> Bodies:
    places = [*squads[HOME].places, *squads[AWAY].places, *columns[PLAYERS:BODIES]]
    last_seen = squads[HOME].last_seen | squads[AWAY].last_seen
    bodies = {column: who for who, column in enumerate(places) if column != NOBODY}
    for column, who in bodies.items():
        take_place(model, state, who, columns.index(column))
        if column < len(scene.bodies) and scene.bodies["present"][column]:
            _pose(state, scene, who, column, bodies)
        else:
            spot = last_seen.get(column, _likely_place(model, scene, who))
            stand(state.bodies[who], spot, scene.ball)
    return bodies


def _likely_place(model: Model, scene: Scene, who: int) -> complex:
    if who >= PLAYERS:
        return complex(*station(model, who, scene.ball.real))
    x = _TRAILS * scene.ball.real + team_of(who)
    return complex(*in_bounds(model, x, _WAITS_AT[who % len(_WAITS_AT)]))


def _pose(state: State, scene: Scene, who: int, column: int, bodies: Bodies) -> None:
    body, player = state.bodies[who], state.players[who]
    scene.set_body(body, player.gaze, column)
    scene.set_move(player.announcement, column)
    player.seen_vx, player.seen_vy, player.legs.count = body.vx, body.vy, 0
    if column != scene.frame.holder:
        player.stance = scene.bodies[column]["stance"]
        retract(player.announcement, state.time)
    marked = bodies.get(scene.bodies[column]["marking"], NOBODY)
    player.marking = NOBODY if scene.header.origin else marked
