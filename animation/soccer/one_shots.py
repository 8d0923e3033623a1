"""Soccer's clips with their timing: where each expects the ball, and how he turns to play it."""

import math
from collections.abc import Callable
from dataclasses import replace

from animation.clips import Clip
from animation.footwork import Footwork
from animation.graph import NOTHING, Bearings, Meeting, OneShot, Part
from animation.soccer import controls, falls, keeping, kicks, moves, parts
from animation.vectors import Vector
from sim_core.geometry import clamp
from sim_core.recording.frames import GROUNDED_S

Turn = Callable[[Bearings], float]
Place = tuple[float, float]

# The timing of each kind, whatever its clip.
_KICK = OneShot(NOTHING, wind_up=0.35, follow_through=0.42, fade_in=0.17, fade_out=0.16)
_DAB = OneShot(NOTHING, wind_up=0.28, follow_through=0.3, fade_in=0.16, fade_out=0.14)
_CONTROL = OneShot(NOTHING, follow_through=0.36, fade_in=0.2, fade_out=0.18)
_HEADER = OneShot(NOTHING, wind_up=0.42, follow_through=0.5, fade_in=0.15, fade_out=0.18)
_GROUNDED = OneShot(NOTHING, follow_through=GROUNDED_S, fade_in=0.14, fade_out=0.2, grounded=True)


def _within(angle: float, degrees: float) -> float:
    return clamp(angle, -math.radians(degrees), math.radians(degrees))


def _to_send(sends: float, most: float, share: float = 1.0) -> Turn:
    """The turn for a clip that strikes the ball `sends` degrees to the left."""
    return lambda to: _within(
        share * math.remainder(to.leaving - math.radians(sends), math.tau), most
    )


def _to_fall(falls_to: float) -> Turn:
    return lambda to: _within(math.remainder(to.travel - math.radians(falls_to), math.tau), 60)


def _half_to_the_ball(bearings: Bearings) -> float:
    return _within(0.55 * bearings.ball, 75)


def _side_on_to_the_ball(bearings: Bearings) -> float:
    return clamp(bearings.ball + math.radians(77), math.radians(-30), math.radians(60))


def _kick(clip: Clip, ball: Place, standing: Place, part: Part = parts.BOOT) -> OneShot:
    meeting = Footwork(part, ball, step=0.85, stride=0.44, standing=standing, check=0.3, surge=0.8)
    return replace(_KICK, clip=clip, meeting=meeting, turn=_to_send(0, 125, 0.88))


def _volley(clip: Clip, ball: Place, standing: Place) -> OneShot:
    """The boot has further to go than for a ball on the ground, and starts sooner."""
    return replace(_kick(clip, ball, standing, parts.RAISED_BOOT), wind_up=0.4)


def _dab(
    clip: Clip, part: Part, ball: Place, standing: Place, sends: float, most: float
) -> OneShot:
    meeting = Footwork(
        part, ball, step=0.6, stride=0.55, standing=standing, sends=math.radians(sends), check=0.25
    )
    return replace(_DAB, clip=clip, meeting=meeting, turn=_to_send(sends, most))


def _control(clip: Clip, part: Part, ball: Place, wind_up: float = 0.3) -> OneShot:
    meeting = Meeting(part, ball, step=0.35)
    if part.own_ankle:
        meeting = Footwork(part, ball, step=0.4, stride=0.55, standing=(-0.15, 0.16), check=0.1)
    return replace(_CONTROL, clip=clip, wind_up=wind_up, meeting=meeting, turn=_half_to_the_ball)


def _header(clip: Clip, part: Part, ball: Vector, sends: float = 0.0) -> OneShot:
    meeting = Footwork(part, ball[:2], step=0.45, sends=math.radians(sends), height=ball[2])
    return replace(_HEADER, clip=clip, meeting=meeting, turn=_to_send(sends, 85, 0.8))


def _grounded(clip: Clip, wind_up: float, turn: Turn) -> OneShot:
    return replace(_GROUNDED, clip=clip, wind_up=wind_up, turn=turn)


def dive(tilt: float, height: float) -> OneShot:
    along, ahead = falls.DIVE_REACH
    ball = (along * math.sin(math.radians(tilt)), ahead + 0.1)
    return replace(
        _grounded(falls.dive(tilt, height), 0.32, _side_on_to_the_ball),
        meeting=Meeting(parts.FULL_STRETCH, ball, step=0.7, hug=(0.36, 0.42)),
        reaches=True,
        leads="ball",
    )


SIDE_FOOT = _kick(kicks.SIDE_FOOT, (0.28, 0.42), standing=(-0.1, 0.28))
DRIVE = _kick(kicks.DRIVE, (0.42, 0.42), standing=(0.02, 0.36))
LOFT = _kick(kicks.LOFT, (0.46, 0.42), standing=(0.02, 0.3))
CUSHIONED_VOLLEY = _kick(kicks.CUSHIONED_VOLLEY, (0.28, 0.55), standing=(-0.1, 0.2))
VOLLEY = _volley(kicks.VOLLEY, (0.32, 0.72), (-0.06, 0.22))
HIGH_VOLLEY = _volley(kicks.HIGH_VOLLEY, (0.7, 0.86), (-0.02, 0.16))
PUNT = _volley(kicks.PUNT, (0.16, 0.9), (-0.09, 0.2))
BACK_HEEL = replace(
    _dab(kicks.BACK_HEEL, parts.BOOT_HEEL, (0.3, 0.02), (-0.1, 0.2), 180, 40),
    wind_up=0.36,
    follow_through=0.42,
)

TOUCH = OneShot(
    controls.TOUCH,
    wind_up=0.2,
    follow_through=0.18,
    fade_in=0.05,
    fade_out=0.05,
    meeting=Footwork(parts.BOOT, (0.14, 0.56), step=0.3, stride=0.64),
    turn=_to_send(0, 45, 0.7),
)
INSIDE_CUT = _dab(controls.INSIDE_CUT, parts.BOOT, (0.2, 0.52), (-0.16, 0.12), 80, 55)
OUTSIDE_CUT = _dab(controls.OUTSIDE_CUT, parts.BOOT, (0.32, 0.5), (-0.2, 0.14), -75, 50)
DRAG_BACK = _dab(controls.DRAG_BACK, parts.SOLE, (0.26, 0.5), (-0.14, 0.16), -165, 35)

TRAP = _control(controls.TRAP, parts.BOOT, (0.28, 0.48))
HALF_TURN = replace(
    TRAP,
    meeting=Footwork(
        parts.BOOT, (0.22, 0.5), step=0.6, stride=0.55, standing=(-0.17, 0.12), check=0.1
    ),
    turn=_to_send(0, 75, 0.85),
)
HIGH_TRAP = _control(controls.HIGH_TRAP, parts.BOOT, (0.28, 0.52))
THIGH = _control(controls.THIGH, parts.THIGH, (0.13, 0.42))
BELLY = _control(moves.FLINCH, parts.BELLY, (0.0, 0.26), wind_up=0.2)
CHEST = replace(_control(moves.CHEST, parts.CHEST, (0.0, 0.2), wind_up=0.35), follow_through=0.55)
TACKLE = _control(controls.TACKLE, parts.BOOT, (0.18, 0.76))

HEADER = _header(moves.HEADER, parts.HEAD, (0.0, 0.28, 1.9))
GLANCE = _header(moves.GLANCE, parts.HEAD, (-0.1, 0.24, 1.9), sends=40)
STOOPING_HEADER = _header(moves.STOOPING_HEADER, parts.HEAD, (0.0, 0.68, 1.55))
FLICK_ON = replace(_header(moves.FLICK_ON, parts.CROWN, (0.0, 0.02, 2.08)), turn=lambda _: 0.0)

SLIDE = replace(
    _grounded(falls.SLIDE, 0.44, lambda to: _within(to.ball, 100)),
    meeting=Meeting(parts.SLIDING_BOOT, (0.1, 1.15), step=0.75),
    fade_in=0.28,
)
FALL = _grounded(falls.FALL, 0.2, _to_fall(0))
SIDEWAYS_FALL = _grounded(falls.SIDEWAYS_FALL, 0.2, _to_fall(-90))
BACKWARD_FALL = _grounded(falls.BACKWARD_FALL, 0.2, _to_fall(180))

THROW = OneShot(
    keeping.THROW,
    wind_up=0.7,
    follow_through=0.65,
    reaches=True,
    meeting=Footwork(
        parts.HAND, (0.3, 0.48), step=0.45, stride=0.12, standing=(-0.12, 0.44), surge=1.3
    ),
)
SHIELD = OneShot(moves.SHIELD, wind_up=0.3, fade_in=0.3, fade_out=0.35)
BRACE = OneShot(moves.BRACE, wind_up=0.4, follow_through=0.7)
