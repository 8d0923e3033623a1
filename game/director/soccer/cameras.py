"""Where soccer's cameras stand, and what each frames. Metres are those of a full pitch."""

import numpy as np

from game.cameras.camera import Points
from game.cameras.venue import pitch_scale
from game.director.scene import Framing, Scene, Series, around, drawn_in, together
from game.director.shot import Angle, Shot

SHOOTING_RANGE = 35.0  # from the goal line: a nearer free kick is framed with the goal

_GANTRY = 34.0  # back from the touchline
# What is on show from the middle of the play, with that on the near side, in the middle and far:
_HALF_SPAN = (17.0, 21.0, 23.0)  # each way along the pitch
_NEARER, _FARTHER = (4.0, 12.0, 30.0), (17.0, 12.0, 1.0)
_ON_A_DRIBBLE, _IN_DANGER, _ON_A_SHOT = 0.76, 0.76, 0.88  # the share of that which is left
_DRIBBLE_S = (0.4, 1.4)  # he closes in between these times
_LEAD = 4.5  # ahead of the ball, toward the goal under attack
_PLAYERS_SHARE, _PLAYERS_PULL = 0.25, 4.0  # of the way to the middle of the players, and at most
_BEYOND_GOAL_LINE = 7.0  # so that the picture is not half stands
_WAITING = (19.0, 10.0)  # from the goal line, and each way: where they line up for a free kick
_LAG = 4  # frames
_MAN = 2.2  # high


def main(scene: Scene, shot: Shot) -> Framing:
    venue, ball = scene.venue, scene.followed[:, :2]
    scale = pitch_scale(venue.half_length)
    danger = _danger(scene)
    size = scale * _tightness(scene, danger)
    span, near, far = (
        size * np.interp(ball[:, 1] / venue.half_width, (-1, 0, 1), metres)
        for metres in (_HALF_SPAN, _NEARER, _FARTHER)
    )
    pull = scale * _PLAYERS_PULL
    x, y = (ball + np.clip(_PLAYERS_SHARE * (scene.players - ball), -pull, pull)).T
    last = venue.half_length + scale * _BEYOND_GOAL_LINE - span
    x, zero = np.clip(x + size * _LEAD * scene.attacking, -last, last), 0 * x
    # A diamond: a rectangle's near corners would open the lens far wider than its middle.
    corners = [(x - span, y, zero), (x + span, y, zero), (x, y - near, zero), (x, y + far, zero)]
    grass = np.transpose(corners, (2, 0, 1))
    goal = drawn_in(_goal(scene, np.sign(ball[:, 0])), grass.mean(axis=1), danger)
    eye = scene.post(0.0, -venue.half_width - scale * _GANTRY, 2.0)
    return Framing(eye, together(grass, goal, _man_on_the_ball(scene)), _kept(scene), _LAG)


def corner(scene: Scene, shot: Shot) -> Framing:
    """Level with the edge of the box, with the flag and the goal in one picture."""
    venue, scale = scene.venue, pitch_scale(scene.venue.half_length)
    x = venue.half_length
    eye = scene.post(shot.end * (x - 24 * scale**2), -venue.half_width - 20 * scale, 1.0)
    box = [(shot.end * (x - 17 * scale**2), y * scale**2, 0.0) for y in (-7, 7)]
    wanted = together(scene.fixed(box), _goal(scene, shot.end), _man_on_the_ball(scene))
    return Framing(eye, wanted, _kept(scene), _LAG)


def goal_kick(scene: Scene, shot: Shot) -> Framing:
    """Over the goalkeeper's shoulder, to the side of his net."""
    venue, scale = scene.venue, pitch_scale(scene.venue.half_length)
    x = -shot.end * (venue.half_length + 10 * scale**2)
    eye = scene.post(x, -0.85 * venue.half_width / scale, 1.5)
    upfield = around(scene.followed, [(shot.end * 24 * scale, 0, _MAN), (-shot.end * 4, 0, 0)])
    return Framing(eye, together(upfield, _man_on_the_ball(scene)), _kept(scene), _LAG)


def free_kick(scene: Scene, shot: Shot) -> Framing:
    """From behind the taker, toward the wall, those who wait for a cross, and the goal."""
    venue, scale = scene.venue, pitch_scale(scene.venue.half_length)
    # From beyond the goal line, it would see a ball that is played back through the net.
    x = min(max(shot.x - shot.end * 26 * scale, -venue.half_length), venue.half_length)
    eye = scene.post(x, -venue.half_width - 16 * scale)
    if venue.half_length - shot.end * shot.x < SHOOTING_RANGE * scale**2:
        edge = shot.end * (venue.half_length - _WAITING[0] * scale**2)
        waiting = scene.fixed([(edge, side * _WAITING[1] * scale**2, 0.0) for side in (-1, 1)])
        ahead = together(_goal(scene, shot.end), waiting)
    else:
        ahead = around(scene.followed, [(shot.end * 18 * scale, y, 0) for y in (-5, 5)])
    run_up = around(scene.followed, [(-shot.end * 4, 0, 0)])
    return Framing(eye, together(ahead, run_up, _man_on_the_ball(scene)), _kept(scene), _LAG)


def penalty(scene: Scene, shot: Shot) -> Framing:
    """From far down the pitch, so that the goal is seen from the front."""
    venue, scale = scene.venue, pitch_scale(scene.venue.half_length)
    eye = scene.post(-shot.end * 0.2 * venue.half_length, -venue.half_width - 14 * scale, 3.0)
    run_up = scene.fixed([(shot.x - shot.end * 6, shot.y, z) for z in (0, _MAN)])
    wanted = together(run_up, _goal(scene, shot.end), _man_on_the_ball(scene))
    return Framing(eye, wanted, _kept(scene))


def end(scene: Scene, shot: Shot) -> Framing:
    """High behind the goal, as the ball comes at it."""
    venue, scale = scene.venue, pitch_scale(scene.venue.half_length)
    eye = scene.post(shot.end * (venue.half_length + 18 * scale), -0.3 * shot.y)
    return _replay(scene, shot, eye, room=4.5, goal_from=2.5)


def low(scene: Scene, shot: Shot) -> Framing:
    """At the touchline, behind the shooter."""
    venue, scale = scene.venue, pitch_scale(scene.venue.half_length)
    eye = scene.post(shot.x - shot.end * 22 * scale, shot.side * (venue.half_width + 5 * scale))
    return _replay(scene, shot, eye, room=4.0, goal_from=0.8)


def _replay(scene: Scene, shot: Shot, eye: Points, room: float, goal_from: float) -> Framing:
    """Close on the ball, with the goal from so many seconds before the shot, and the shooter."""
    scale, ball = pitch_scale(scene.venue.half_length), scene.followed
    near = np.interp(_from_goal(scene), (6.0, 14.0), (1.0, 0.0))
    mouth = scene.fixed([(shot.end * (scene.venue.half_length - 9 * scale), 0.0, _MAN)])
    goal = together(_goal(scene, shot.end), mouth)
    goal = drawn_in(goal, ball, np.maximum(near, scene.around_a_shot(shot, goal_from, 9.0)))
    shooter = scene.fixed([(shot.x, shot.y, z) for z in (0.0, _MAN)])
    shooter = drawn_in(shooter, ball, scene.around_a_shot(shot, 0.8, 0.8))
    ground = around(ball, [(room, 0, 0), (-room, 0, 0), (0, room, 0), (0, -room, 0)])
    limit = np.append(scene.venue.lines, np.inf)
    play = np.clip(together(ground, _man_on_the_ball(scene)), -limit, limit)
    return Framing(eye, together(play, goal, shooter), _kept(scene))


def _tightness(scene: Scene, danger: Series) -> Series:
    dribble = np.interp(scene.dribbling, _DRIBBLE_S, (1.0, _ON_A_DRIBBLE))
    closest = np.minimum(dribble, 1.0 + danger * (_IN_DANGER - 1.0))
    return closest * np.where(scene.shooting > 0, _ON_A_SHOT, 1.0)


def _danger(scene: Scene) -> Series:
    """From 0 to 1, as the ball nears a goal."""
    near = np.interp(_from_goal(scene), (26.0, 42.0), (1.0, 0.0))
    defended = scene.attacking * scene.followed[:, 0] < 0
    return np.where(scene.shooting > 0, 1.0, near * np.where(defended, 0.4, 1.0))


def _from_goal(scene: Scene) -> Series:
    x, y, _ = np.abs(scene.followed).T
    half_length = scene.venue.half_length
    return np.hypot(half_length - x, 0.6 * y) / pitch_scale(half_length) ** 2


def _goal(scene: Scene, ends: Series | int) -> Points:
    """Its corners, with a little room round them."""
    venue, corners = scene.venue, scene.venue.goal
    corners[:, 0] += np.where(corners[:, 0] > venue.half_length, 1.0, 0.0)
    return scene.at_end(corners * [1.0, 1.25, 1.2], ends)


def _man_on_the_ball(scene: Scene) -> Points:
    room = [(2.5, 0, 0), (-2.5, 0, 0), (0, 2.5, _MAN), (0, -2.5, 0)]
    return together(around(scene.followed, room), scene.followed)


def _kept(scene: Scene) -> Points:
    """The ball, and the ground that it will come down on."""
    return together(scene.ball, around(scene.ball, [(0, 0, 0)]))


FRAMINGS = {
    Angle.MAIN: main,
    Angle.CORNER: corner,
    Angle.GOAL_KICK: goal_kick,
    Angle.FREE_KICK: free_kick,
    Angle.PENALTY: penalty,
    Angle.END: end,
    Angle.LOW: low,
}
