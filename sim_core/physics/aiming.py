"""Finding the launch that brings a ball to a place at a time, by trying it on a spare ball."""

from sim_core.kernel import kernel
from sim_core.physics.ball import Ball, BallMake, fly, launch, move_over_floor
from sim_core.physics.constants import DT, GRAVITY

AIMING_ROUNDS = 5
NO_SPIN = (0.0, 0.0)


@kernel
def throw_to(
    ball: Ball,
    trial: Ball,
    make: BallMake,
    target: tuple[float, float, float],
    seconds: float,
    spin: tuple[float, float],
) -> None:
    """Launch the ball to be at `target` after `seconds`, allowing for the air. `spin` is its
    backspin and its sidespin, anticlockwise from above."""
    backspin, sidespin = spin
    vx, vy = (target[0] - ball.x) / seconds, (target[1] - ball.y) / seconds
    vz = (target[2] - ball.z) / seconds + 0.5 * GRAVITY * seconds
    steps = int(seconds / DT) + 1
    for _ in range(AIMING_ROUNDS):
        trial.x, trial.y, trial.z = ball.x, ball.y, ball.z
        launch(trial, vx, vy, vz, backspin)
        trial.spin_z = sidespin
        for _ in range(steps):
            fly(trial, make, seconds / steps)
        vx += (target[0] - trial.x) / seconds
        vy += (target[1] - trial.y) / seconds
        vz += (target[2] - trial.z) / seconds
    launch(ball, vx, vy, vz, backspin)
    ball.spin_z = sidespin


@kernel
def bounce_to(
    ball: Ball, trial: Ball, make: BallMake, x: float, y: float, vz: float, seconds: float
) -> None:
    """Launch the ball at `vz`, to be over (x, y) after `seconds` by way of the floor."""
    vx, vy = (x - ball.x) / seconds, (y - ball.y) / seconds
    for _ in range(AIMING_ROUNDS):
        trial.x, trial.y, trial.z = ball.x, ball.y, ball.z
        launch(trial, vx, vy, vz, 0.0)
        for _ in range(round(seconds / DT)):
            move_over_floor(trial, make)
        vx += (x - trial.x) / seconds
        vy += (y - trial.y) / seconds
    launch(ball, vx, vy, vz, 0.0)
