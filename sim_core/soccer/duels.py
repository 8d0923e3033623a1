"""Two opponents under a high ball."""

from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import distance_to, is_airborne, speed_of
from sim_core.recording.frames import NOBODY, Move
from sim_core.soccer.discipline import call_foul, commits_foul
from sim_core.soccer.footwork import RETOUCH_S
from sim_core.soccer.lookups import in_own_box, is_keeper, members, nearest, rating_of, team_of
from sim_core.soccer.state import Model, State

DUEL_WITHIN = 1.3  # m from the ball
AERIAL_RASHNESS, BARGE_SEVERITY = 0.22, 0.5  # where a tackle's are 1
BEATEN = 0.35  # the chance, against an equal who has jumped
# What adds to it: the whole range of skill, a metre of height, and defending his own box.
HEADING_EDGE, HEIGHT_EDGE, OWN_BOX_EDGE = 0.5, 1.2, 0.1
RUNNING_JUMP = 0.05  # what each m/s of a run-up is worth, in a duel with a standing man


@kernel
def loses_duel(model: Model, state: State, who: int, move: int) -> bool:
    """Under a high ball with an opponent, he may be beaten to it, or barged."""
    ball, player = state.ball, state.players[who]
    rival = nearest(state, members(1 - team_of(who)), ball.x, ball.y, NOBODY)
    other = state.bodies[rival]
    beaten_already = state.time < state.players[rival].last_touch + RETOUCH_S
    if move != Move.HEADER or distance_to(other, ball.x, ball.y) > DUEL_WITHIN or beaten_already:
        return False
    outfielders = not is_keeper(rival) and not is_keeper(who)
    if outfielders and commits_foul(model, state, rival, AERIAL_RASHNESS):
        call_foul(model, state, rival, who, BARGE_SEVERITY)
        return True
    mine, his = rating_of(model, state, who), rating_of(model, state, rival)
    edge = HEADING_EDGE * (his.heading - mine.heading) + HEIGHT_EDGE * (his.height - mine.height)
    edge -= RUNNING_JUMP * (speed_of(state.bodies[who]) - speed_of(other))
    in_own_area = in_own_box(model, state, rival, ball.x, ball.y)
    if is_airborne(other) and chance(player.luck, BEATEN + edge + OWN_BOX_EDGE * in_own_area):
        player.last_touch = state.time
        return True
    return False
