"""The head. The shader paints eyes, brows, lips and beard where this puts them."""

import numpy as np

from models.athlete.body import NECK, centred
from models.fields import blob, loft, paired, rod, sculpted
from models.mesh import Array

CROWN = (0.0, -0.004, 1.914)
SKULL = sculpted(
    blob(CROWN, (0.077, 0.102, 0.084)), (blob((0, 0.04, 1.925), (0.062, 0.057, 0.055)), 0.012)
)

_EAR_AXES = np.array([(0.94, 0.34, 0), (-0.33, 0.91, 0.25), (0.085, -0.235, 0.97)])
_EAR = sculpted(
    blob((0.079, -0.009, 1.874), (0.0068, 0.0175, 0.0255), _EAR_AXES),
    (blob((0.076, 0.000, 1.849), (0.005, 0.009, 0.011)), 0.005),  # lobe
    (blob((0.0858, -0.0075, 1.877), (0.0048, 0.0125, 0.0185), _EAR_AXES), -0.002),  # in the rim
    (blob((0.0815, -0.0095, 1.876), (0.003, 0.0045, 0.012), _EAR_AXES), 0.002),  # the inner ridge
    (blob((0.0815, 0.0005, 1.867), (0.0075, 0.0062, 0.008)), -0.002),  # the bowl
)

_NOSE = sculpted(
    rod((0, 0.0915, 1.886), (0, 0.110, 1.851), 0.0062, 0.0088),
    (blob((0, 0.094, 1.856), (0.0125, 0.013, 0.022)), 0.006),
    (blob((0, 0.1115, 1.8465), (0.0115, 0.0105, 0.0092)), 0.004),
    (blob((0.0125, 0.099, 1.8435), (0.0085, 0.0115, 0.0075)), 0.004),
)

_FACE = sculpted(
    loft(
        centred(
            (1.760, 0.024, 0.040, 0.092),
            (1.773, 0.042, 0.005, 0.097),
            (1.795, 0.058, -0.030, 0.095),
            (1.820, 0.065, -0.055, 0.097),
            (1.850, 0.070, -0.075, 0.094),
            (1.880, 0.072, -0.085, 0.091),
            (1.920, 0.066, -0.085, 0.090),
        ),
        squareness=2.25,
        end=0.014,
    ),
    (SKULL, 0.008),
    (rod((0.054, 0.010, 1.802), (0.019, 0.078, 1.772), 0.011, 0.011), 0.010),  # jaw
    (blob((0, 0.087, 1.776), (0.021, 0.014, 0.015)), 0.008),  # chin
    (blob((0.043, 0.054, 1.853), (0.022, 0.027, 0.022)), 0.012),  # cheekbone
    (blob((0, 0.080, 1.814), (0.028, 0.022, 0.022)), 0.008),  # over the teeth
    (blob((0.032, 0.099, 1.882), (0.021, 0.017, 0.012)), -0.012),  # eye socket
    (rod((0.010, 0.091, 1.899), (0.046, 0.077, 1.901), 0.0075, 0.0070), 0.010),  # brow
    (blob((0.033, 0.0725, 1.880), (0.0175, 0.0145, 0.0115)), 0.003),  # eye and lids
    (_NOSE, 0.007),
    (rod((0.004, 0.0995, 1.8165), (0.023, 0.0905, 1.8125), 0.0052, 0.0025), 0.004),  # lips
    (rod((0.003, 0.0975, 1.8060), (0.021, 0.0895, 1.8105), 0.0062, 0.0028), 0.003),
    (_EAR, 0.004),
)

HEAD = paired(sculpted(NECK, (_FACE, 0.006)), crease=0.002)

# The height of the hairline, by the angle round the head from the nose.
_HAIRLINE = np.array(
    [
        (0, 1.948), (32, 1.951), (44, 1.946), (52, 1.920), (66, 1.902), (73, 1.868), (82, 1.868),
        (86, 1.902), (104, 1.902), (118, 1.858), (140, 1.828), (180, 1.820),
    ]
)  # fmt: skip


def above_hairline(points: Array) -> Array:
    angle = np.degrees(np.arctan2(np.abs(points[0]), points[1]))
    return points[2] - np.interp(angle, *_HAIRLINE.T).astype(np.float32)
