"""The trunk and limbs, as distance fields round the skeleton at rest."""

from models.athlete.fist import FINGERS, LAST_JOINT, MIDDLE_JOINT, THUMB
from models.athlete.limbs import in_arm
from models.fields import Field, blob, loft, muscle, paired, rod, sculpted


def on_arm(shape: Field) -> Field:
    return lambda points: shape(in_arm(points))


def centred(*sections: tuple[float, float, float, float]) -> list[tuple[float, ...]]:
    """Sections of a loft from (z, half width, back, front)."""
    return [(z, -half, half, back, front) for z, half, back, front in sections]


NECK = sculpted(
    rod((0, -0.026, 1.64), (0, -0.014, 1.83), 0.063, 0.052),
    (rod((0.014, 0.048, 1.665), (0.043, -0.014, 1.82), 0.009, 0.015), 0.011),  # sternomastoid
    (blob((0, 0.038, 1.735), (0.012, 0.012, 0.018)), 0.014),  # Adam's apple
    (rod((0.02, -0.040, 1.716), (0.20, -0.016, 1.642), 0.046, 0.040), 0.03),  # trapezius
)

TRUNK = sculpted(
    loft(
        centred(
            (1.05, 0.160, -0.110, 0.090),
            (1.20, 0.148, -0.090, 0.100),
            (1.30, 0.154, -0.096, 0.108),
            (1.40, 0.168, -0.112, 0.118),
            (1.50, 0.180, -0.124, 0.114),
            (1.58, 0.180, -0.120, 0.092),
            (1.63, 0.178, -0.106, 0.072),
            (1.68, 0.125, -0.082, 0.036),
        ),
        squareness=2.4,
        end=0.03,
    ),
    (muscle((-0.01, 0.078, 1.515), (0.205, 0.045, 1.575), 0.072, 0.052), 0.018),  # pectoral
    (muscle((0.10, -0.035, 1.25), (0.20, -0.04, 1.62), 0.046, 0.062), 0.025),  # latissimus
    (blob((0.09, -0.09, 1.54), (0.07, 0.042, 0.09)), 0.02),  # shoulder blade
    (NECK, 0.025),
    (rod((0.026, 0.060, 1.655), (0.18, 0.016, 1.668), 0.009, 0.010), 0.018),  # collarbone
)

_ARM = sculpted(
    loft(
        [
            (0.00, -0.040, 0.040, -0.045, 0.045),
            (0.10, -0.048, 0.044, -0.050, 0.048),
            (0.22, -0.043, 0.043, -0.048, 0.046),
            (0.32, -0.039, 0.038, -0.041, 0.037),
            (0.365, -0.041, 0.039, -0.040, 0.036),
            (0.43, -0.048, 0.044, -0.047, 0.047),
            (0.51, -0.040, 0.038, -0.043, 0.044),
            (0.59, -0.029, 0.028, -0.035, 0.035),
            (0.665, -0.021, 0.022, -0.029, 0.029),
            (0.70, -0.018, 0.018, -0.031, 0.031),
        ]
    ),
    (muscle((-0.004, 0.024, 0.11), (-0.004, 0.024, 0.35), 0.039, 0.042), 0.010),  # biceps
    (muscle((0.016, -0.026, 0.07), (0.012, -0.022, 0.30), 0.040, 0.042), 0.008),  # triceps
    (muscle((-0.016, -0.028, 0.06), (-0.010, -0.022, 0.33), 0.032, 0.038), 0.008),
    (muscle((0.024, 0.012, 0.30), (0.006, 0.024, 0.55), 0.026, 0.030), 0.010),  # brachioradialis
    (blob((0, -0.030, 0.365), (0.018, 0.017, 0.022)), 0.010),  # elbow
    (muscle((0.004, 0, -0.060), (0.024, 0, 0.190), 0.050, 0.054), 0.010),  # deltoid
    (muscle((0.000, 0.030, -0.066), (0.012, 0.016, 0.150), 0.042, 0.038), 0.008),
    (blob((0.004, 0, 0.004), (0.056, 0.056, 0.058)), 0.012),
    (muscle((0.000, -0.032, -0.066), (0.012, -0.016, 0.150), 0.042, 0.038), 0.008),
)


def _finger(y: float, knuckle: float, length: float, spread: float) -> Field:
    """Relaxed: a little apart from the next, and a little curled."""
    root = (0.002, y, knuckle)
    middle = (-0.002, y + MIDDLE_JOINT * spread, knuckle + MIDDLE_JOINT * length)
    last = (-0.010, y + 0.76 * spread, knuckle + LAST_JOINT * length)
    tip = (-0.021, y + spread, knuckle + 0.93 * length)
    return sculpted(
        rod((0.002, 0.5 * y, 0.70), root, 0.013, 0.0125),
        (rod(root, middle, 0.0112, 0.0102), 0.002),
        (rod(middle, last, 0.0100, 0.0090), 0.001),
        (rod(last, tip, 0.0088, 0.0078), 0.001),
    )


_HAND = sculpted(
    blob((-0.003, 0.0, 0.735), (0.016, 0.046, 0.062)),
    *((_finger(*finger), 0.004) for finger in FINGERS),
    (blob((-0.009, -0.024, 0.722), (0.014, 0.018, 0.042)), 0.01),  # the heel of the hand
    (rod(THUMB[0], THUMB[1], 0.019, 0.0135), 0.012),
    (rod(THUMB[1], THUMB[2], 0.0125, 0.0115), 0.003),
    (rod(THUMB[2], THUMB[3], 0.0112, 0.0095), 0.002),
)

FOREARM_AND_HAND = on_arm(sculpted(_ARM, (_HAND, 0.008)))
UPPER_BODY = paired(sculpted(TRUNK, (on_arm(_ARM), 0.016)))

LEG = sculpted(
    loft(
        [
            (0.08, 0.118, 0.182, -0.062, 0.022),
            (0.16, 0.118, 0.176, -0.054, 0.014),
            (0.26, 0.104, 0.180, -0.060, 0.024),
            (0.40, 0.078, 0.194, -0.072, 0.048),
            (0.50, 0.073, 0.185, -0.052, 0.050),
            (0.565, 0.066, 0.184, -0.046, 0.060),
            (0.64, 0.055, 0.192, -0.054, 0.074),
            (0.78, 0.042, 0.198, -0.078, 0.094),
            (0.86, 0.034, 0.198, -0.086, 0.096),
        ]
    ),
    (muscle((0.104, -0.036, 0.54), (0.120, -0.042, 0.28), 0.043, 0.053), 0.012),  # calf
    (muscle((0.152, -0.034, 0.55), (0.162, -0.040, 0.31), 0.039, 0.049), 0.012),
    (blob((0.125, 0.052, 0.572), (0.026, 0.018, 0.030)), 0.014),  # kneecap
    (rod((0.126, 0.046, 0.54), (0.142, 0.006, 0.22), 0.011, 0.010), 0.014),  # shin
    (muscle((0.094, 0.030, 0.585), (0.086, 0.042, 0.76), 0.034, 0.042), 0.012),  # quadriceps
    (muscle((0.152, 0.026, 0.61), (0.162, 0.030, 0.86), 0.038, 0.050), 0.012),
)
