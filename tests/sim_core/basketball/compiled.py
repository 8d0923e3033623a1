"""Entry points for what would take too long as plain Python."""

from sim_core.basketball.flight import move_free_ball
from sim_core.kernel import entry


@entry
def fly_until_decided(court, make, ball, ticks):
    for _ in range(ticks):
        move_free_ball(court, make, ball)
        if ball.scored or (ball.z < 2 and ball.vz < 0):
            break
