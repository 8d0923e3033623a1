"""What the officials signal with: an assistant's flag and the referee's card."""

import numpy as np

from animation.skeleton import ARM_DIRECTION, INDEX, PALM, PALM_NORMAL
from models.athlete.material import Material
from models.mesh import Mesh, joined, sheet
from models.solids import panel, tube

_STICK = (-0.05, 0.58)  # m from the palm, in line with the arm
_CLOTH = 0.36  # m square
_CARD = (0.095, 0.13)  # m


def assistants_flag() -> Mesh:
    """In the right hand at rest. Its guides run from -1 to 1 across the cloth."""
    along, aside = np.array(ARM_DIRECTION), np.array(PALM_NORMAL)
    butt, tip = PALM + 0.025 * aside + np.outer(_STICK, along)
    stick = tube([butt, tip], 0.011, 5).having(guides=(2, 2))
    guides = np.stack(np.meshgrid(np.linspace(-1, 1, 7), (-1, 1)), axis=-1)
    fly, hoist = np.split((guides + 1) / 2, 2, axis=-1)
    points = tip - _CLOTH * (fly * (0, 0.8, 0) + hoist * along + 0.5 * fly**2 * aside)
    normal = np.cos(7 * fly) * (0, 0.4, 0) + 0.9 * aside
    front = sheet(points + 0.02 * np.sin(7 * fly) * aside, normal=normal, guides=guides)
    back = Mesh(
        front.points, front.triangles[:, ::-1], front.columns | {"normal": -front["normal"]}
    )
    flag = joined([stick, front, back])
    return flag.only("normal").having(
        traits=np.hstack([np.tile((Material.FLAG, 1), (len(flag.points), 1)), flag["guides"]]),
        morph=(0, 0, 0),
        flesh=(0, 0, 0),
        joints=(INDEX["hand.R"], 0, 0, 0),
        weights=(1, 0, 0, 0),
    )


def referees_card() -> Mesh:
    """In the fingers of the right hand at rest."""
    along = np.array(ARM_DIRECTION)
    centre = PALM + _CARD[1] * along + 0.03 * np.array(PALM_NORMAL)
    return panel(centre, (0, _CARD[0], 0), _CARD[1] * along)
