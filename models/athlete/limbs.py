"""Where a point at rest lies on the arms and legs. Points are (3, n), on the right side."""

import numpy as np

from animation.skeleton import ARM_DIRECTION, INDEX, PALM_NORMAL, REST
from models.mesh import Array, smoothstep

ARM_AXES = np.array([np.negative(PALM_NORMAL), (0, 1, 0), ARM_DIRECTION], np.float32)
_SHOULDER = REST[INDEX["upper_arm.R"]].astype(np.float32)[:, None]
_LEG = REST[[INDEX[f"{name}.R"] for name in ("foot", "shin", "thigh")]]

_RIGHT_CAPSULES = (
    ("upper_arm", (0.262, -0.01, 1.578), (0.478, -0.01, 1.362), 0.042),
    ("forearm", (0.478, -0.01, 1.362), (0.676, -0.01, 1.164), 0.03),
    ("thigh", (0.11, 0.0, 0.95), (0.125, 0.01, 0.66), 0.075),
)
# What shades the rest of him: a joint, two ends and a radius. Each is a little thinner than the
# flesh, so that a limb does not darken its own lit side.
CAPSULES = (
    ("head", (0.0, 0.035, 1.82), (0.0, -0.01, 1.92), 0.066),
    ("chest", (-0.07, -0.01, 1.53), (0.07, -0.01, 1.53), 0.11),
    ("pelvis", (0.0, 0.0, 1.02), (0.0, 0.0, 1.3), 0.105),
    *(
        (joint + side, (sign * start[0], *start[1:]), (sign * stop[0], *stop[1:]), radius)
        for joint, start, stop, radius in _RIGHT_CAPSULES
        for side, sign in ((".R", 1), (".L", -1))
    ),
)


def on_right(points: Array) -> Array:
    return np.vstack([np.abs(points[:1]), points[1:]])


def in_arm(points: Array) -> Array:
    """The right arm's own frame: out of the back of the hand, forward, and down the arm."""
    return ARM_AXES @ (points - _SHOULDER)


def share_of_arm(arm_frame: Array) -> Array:
    """0 on the trunk, a half on the shoulder's cap and in the armpit, and 1 on the arm."""
    outward, forward, down = arm_frame
    from_axis = np.hypot(np.minimum(outward, 0), 0.6 * forward)
    room = 0.35 * np.maximum(down - 0.07, 0)  # the further down the arm, the further from the ribs
    beside_ribs = smoothstep(0.04 + room, 0.092 + room, from_axis)
    return smoothstep(-0.085, 0.085, down) * (1 - beside_ribs)


def flesh(points: Array) -> Array:
    """From the bone of its limb to each point; it fades to nothing on the trunk and the feet."""
    arm_frame, z = in_arm(points), points[2]
    outward, forward, down = arm_frame
    # A hand is flat, so its bones are a plane and not a line.
    round_arm = np.stack([outward, forward * smoothstep(0.72, 0.66, down), np.zeros_like(down)])
    on_arm = smoothstep(0.3, 1.0, share_of_arm(arm_frame)) * (z > 0.93) * (points[0] + z > 1.6)
    bone = np.stack([np.interp(z, _LEG[:, 2], _LEG[:, axis]) for axis in (0, 1)] + [z])
    on_leg = smoothstep(0.12, 0.25, z) * smoothstep(0.93, 0.72, z)
    return on_arm * (ARM_AXES.T @ round_arm) + on_leg * (points - bone)


def bulk(points: Array) -> Array:
    """From an average build to a heavy one: thicker in all but hands, feet and head."""
    x, y, z = points
    arm_frame = in_arm(points)
    fleshy = smoothstep(0.15, 0.45, z) * np.where(x > 0.33, smoothstep(0.68, 0.3, arm_frame[2]), 1)
    trunk = smoothstep(0.72, 0.98, z) * smoothstep(1.82, 1.76, z + 0.42 * y)
    trunk *= (1 - share_of_arm(arm_frame)) * smoothstep(0.36, 0.28, x)
    wider = 0.075 + 0.03 * smoothstep(1.55, 1.3, z) * smoothstep(0.95, 1.15, z)
    girth = np.stack([wider * x, 0.115 * (y + 0.01), np.zeros_like(z)])
    return 0.13 * fleshy * flesh(points) + trunk * girth
