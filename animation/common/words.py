"""The words that key poses are written in. Metres and degrees."""

from animation.clips import Clip, Key, Side, key, still
from animation.vectors import Vector


def arm(up: float, out: float, elbow: float, **more: float) -> Side:
    return {"arm_up": up, "arm_out": out, "elbow": elbow, **more}


def on_ball(palm: tuple[float, ...], point: tuple[float, ...], swivel: float) -> Side:
    return {"palm": palm, "point": point, "swivel": swivel}


def leg(ankle: Vector, toe: float, knee_out: float = 0.0, free: float = 1.0) -> Side:
    return {"ankle": ankle, "toe": toe, "knee_out": knee_out, "free": free}


def trunk(sink: float, hips: float, chest: float, pitch: float, bank: float) -> Key:
    """`hips` and `chest` are their turns to the left."""
    return key(
        hips_z=-sink,
        hips_turn=hips,
        chest_turn=chest,
        hips_pitch=0.5 * pitch,
        chest_pitch=pitch,
        bank=bank,
    )


def bent(crouch: float, pitch: float, wider: float = 0.0) -> Key:
    """Knees bent and chest forward, with the seat back to keep his weight over his feet."""
    return key(
        hips_y=-0.005 * pitch,
        hips_z=-crouch,
        hips_pitch=pitch,
        chest_pitch=pitch,
        both={"foot_x": wider},
    )


def over(pose: Key) -> Clip:
    return still(pose, additive=True)
