"""Where basketball's cameras stand, and what each frames."""

import numpy as np

from game.cameras.camera import Points
from game.director.scene import Framing, Scene, Series, around, drawn_in, together
from game.director.shot import Angle, Shot

_HALF_SPAN, _ON_A_BREAK = 6.3, 7.6  # m of the court's length on show each way
_ON_A_DRIVE, _ON_A_SHOT = 0.86, 0.92  # the share of the picture which is left
_DRIVE = (4.0, 7.0)  # m from the basket: he closes in on a dribbler between these
_BEYOND_BASELINE = 0.9  # m
_SETTLING = 4.5  # m. With the play this far into a half, the camera has all but come to rest.
_BALL_SHARE, _BALL_LEASH = 0.6, 4.0  # of his attention, and m that he may stray from it
_LEAD = 1.8  # m toward the basket under attack
_NEAR_EDGE, _FAR_EDGE = 0.6, 0.95  # of the half width; more of the near side if anyone is there
_FEET = 0.7  # m of floor in front of him
_CORNER = 0.8  # of the half width: about where the man in the near corner stands
_LAG = 3  # frames
_MAN = 2.2  # m high
_FREE_THROW_RUN = 7.3  # m from the baseline to behind the shooter


def main(scene: Scene, shot: Shot) -> Framing:
    """It rests while the ball moves round a half court, and travels on a break."""
    venue, ball = scene.venue, scene.followed[:, 0]
    play = _BALL_SHARE * ball + (1 - _BALL_SHARE) * scene.players[:, 0] + _LEAD * scene.attacking
    settled = np.tanh(play / _SETTLING)
    size = _tightness(scene)
    span = size * (_ON_A_BREAK + np.abs(settled) * (_HALF_SPAN - _ON_A_BREAK))
    rest = venue.half_length + _BEYOND_BASELINE - span
    x = np.clip(np.clip(rest * settled, ball - _BALL_LEASH, ball + _BALL_LEASH), -rest, rest)
    far, zero = _FAR_EDGE * venue.half_width, 0 * x
    near = size * np.clip(scene.nearest - _FEET, -far, -_NEAR_EDGE * venue.half_width)
    corners = [(x - span, zero, zero), (x + span, zero, zero), (x, near, zero)]
    # He is so much nearer the camera that a picture which just holds the baseline would miss him.
    corner_man = (x + settled * (span - _BEYOND_BASELINE), zero - _CORNER * venue.half_width)
    men = [(x, zero + far, zero + _MAN), (*corner_man, zero + _MAN)]
    floor = np.transpose([*corners, *men], (2, 0, 1))
    shown = np.interp(np.abs(play), venue.target_shown, (0.0, 1.0))
    basket = drawn_in(_basket(scene, np.sign(play)), scene.followed, shown)
    eye = scene.post(0.0, -venue.half_width - venue.stands.near_side)
    return Framing(eye, together(floor, basket, _man_on_the_ball(scene)), _kept(scene), _LAG)


def free_throw(scene: Scene, shot: Shot) -> Framing:
    """From the other half, past the shooter's shoulder to the basket."""
    venue = scene.venue
    eye = scene.post(-shot.end * 0.75 * venue.half_length, -venue.half_width - 2.0, 4.5)
    line, baseline = (shot.end * (venue.half_length - out) for out in (_FREE_THROW_RUN, 2.0))
    lane = [(line, 0.0, 0.0), (baseline, -3.4, 0.0), (baseline, 3.4, 0.0), (baseline, 0.0, 4.9)]
    return Framing(eye, together(scene.fixed(lane), _basket(scene, shot.end)), _kept(scene))


def tip_off(scene: Scene, shot: Shot) -> Framing:
    eye = scene.post(-3.0, -scene.venue.half_width - 5.0, 2.0)
    circle = [(-3.8, 0.0, 0.0), (3.8, 0.0, 0.0), (0.0, -2.5, 0.0), (0.0, 0.0, 4.6)]
    return Framing(eye, together(scene.fixed(circle), scene.followed), _kept(scene), _LAG)


def end(scene: Scene, shot: Shot) -> Framing:
    """Low on the wing across from the shooter, in front of the board."""
    venue, side = scene.venue, -1.0 if shot.y > 0 else 1.0
    eye = scene.post(shot.end * (venue.half_length - 5.0), side * (venue.half_width + 2.0))
    return _replay(scene, shot, eye)


def low(scene: Scene, shot: Shot) -> Framing:
    """At the sideline, behind the shooter."""
    side = 1.0 if shot.y > 0 else -1.0
    eye = scene.post(shot.x - shot.end * 9.0, side * (scene.venue.half_width + 3.0))
    return _replay(scene, shot, eye)


def _replay(scene: Scene, shot: Shot, eye: Points) -> Framing:
    near = np.interp(_from_basket(scene), (3.0, 6.0), (1.0, 0.0))
    basket = _basket(scene, shot.end)
    basket = drawn_in(basket, scene.followed, np.maximum(near, scene.around_a_shot(shot, 0.6, 9.0)))
    floor = scene.fixed([(shot.x - shot.end * out, shot.y, 0.0) for out in (0.0, 1.5)])
    shooter = drawn_in(floor, scene.followed, scene.around_a_shot(shot, 0.8, 1.4))
    wanted = together(basket, shooter, _man_on_the_ball(scene, 1.8))
    return Framing(eye, wanted, scene.ball[:, None])


def _tightness(scene: Scene) -> Series:
    drive = np.interp(_from_basket(scene), _DRIVE, (_ON_A_DRIVE, 1.0))
    return np.where(scene.shooting > 0, _ON_A_SHOT, np.where(scene.dribbling > 0, drive, 1.0))


def _from_basket(scene: Scene) -> Series:
    x, y, _ = np.abs(scene.followed).T
    return np.hypot(scene.venue.target[0][0] - x, y)


def _basket(scene: Scene, ends: Series | int) -> Points:
    return scene.at_end(scene.venue.target, ends)


def _man_on_the_ball(scene: Scene, room: float = 0.6) -> Points:
    ground = [(room, 0, 0), (-room, 0, 0), (0, room, 0), (0, -room, 0)]
    return together(around(scene.followed, ground), scene.followed + np.array([0.0, 0.0, 0.3]))


def _kept(scene: Scene) -> Points:
    """The ball, though no lower than a dribbler's knee: the picture is not to bob with it."""
    return np.maximum(scene.ball, [-np.inf, -np.inf, 0.5])[:, None]


FRAMINGS = {
    Angle.MAIN: main,
    Angle.FREE_THROW: free_throw,
    Angle.TIP_OFF: tip_off,
    Angle.END: end,
    Angle.LOW: low,
}
