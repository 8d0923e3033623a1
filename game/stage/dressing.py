"""A figure's meshes with their shaders, and the colours that those paint him in."""

from functools import cache
from typing import Any

import numpy as np
from panda3d.core import GeomNode, LVecBase4f, RenderState, Shader, ShaderAttrib

from animation.skeleton import INDEX
from game.stage.assets import geom_of, program
from game.stage.scene import Layer
from models.athlete.figure import DISTANT, LEVELS, figure, part
from models.athlete.fist import with_fist
from models.athlete.limbs import CAPSULES
from models.athlete.looks import CURLY, Hair, Looks, Outfit
from models.athlete.material import FLESH, Material
from models.athlete.signals import assistants_flag
from models.colours import WHITE, Rgb
from models.mesh import Mesh, joined

Shading = tuple[int, str]  # the preset's finish and the scene's lighting

_SCALP_COVER = {Hair.SHAVED: 0.16, Hair.CROPPED: 0.9, Hair.CORNROWS: 0.5, Hair.BRAIDS: 0.5}
_FLAG_FROM_AFAR = (1.0, 0.7, 0.1)
_WITH_FINGERS = 2  # the first level of detail at which they can be told apart
_CONSTANTS = (
    *(f"{name.upper()}_JOINT {INDEX[name]}" for name in ("pelvis", "chest", "head")),
    *(f"{name.upper()}_JOINT {INDEX[f'{name}.R']}" for name in ("hand", "fingers", "thigh")),
    f"TO_LEFT {INDEX['hand.L'] - INDEX['hand.R']}",
    f"CAPSULES {len(CAPSULES)}",
)


def dressed(looks: Looks, level: int, shading: Shading) -> GeomNode:
    """Figures share their vertices: only the node is new."""
    outfit, hair, node = looks.kit.outfit, looks.features.hair, GeomNode("figure")
    if level % LEVELS == DISTANT:
        node.add_geoms_from(_distant(outfit, hair, looks.kit.flag, level, shading))
        return node
    for name in (outfit, hair):
        node.add_geoms_from(_near(name, level, shading))
    if looks.kit.flag:
        node.add_geom(geom_of(assistants_flag()), _painted(Material.FLAG, False, shading))
    return node


@cache
def _distant(outfit: Outfit, hair: Hair, flag: bool, level: int, shading: Shading) -> GeomNode:
    whole, node = figure(outfit, hair, level), GeomNode("figure")
    if flag:
        whole = joined([whole, assistants_flag()])
    names = (f"MATERIALS {len(Material)}", f"HEAD {Material.HEAD.value}")
    node.add_geom(geom_of(whole), _state(program("distant_athlete", *shading, *names)))
    return node


@cache
def _near(name: Outfit | Hair, level: int, shading: Shading) -> GeomNode:
    node, whole = GeomNode("part"), part(name, level)
    fingers = level % LEVELS >= _WITH_FINGERS
    for material, mesh in _by_material(whole, fingers).items() if whole else ():
        closes = fingers and material in (Material.HAND, Material.GLOVE)
        geom = geom_of(with_fist(mesh) if closes else mesh)
        node.add_geom(geom, _painted(material, closes, shading))
    return node


def _by_material(whole: Mesh, fingers: bool) -> dict[Material, Mesh]:
    materials = whole["traits"][whole.triangles[:, 0], 0].round().astype(int)
    if not fingers:  # one draw fewer
        materials[materials == Material.HAND] = Material.SKIN
    return {Material(each): whole.keeping(materials == each) for each in np.unique(materials)}


def _painted(material: Material, closes: bool, shading: Shading) -> RenderState:
    switches = {"FLESH": material in FLESH, "FACE": material == Material.HEAD, "CLOSES": closes}
    names = (f"{name} {int(is_on)}" for name, is_on in switches.items())
    paint = f"PAINT paint_{material.name.lower()}"
    shader = program("athlete", *shading, paint, *names, *_CONSTANTS)
    # Everybody's shoes together, and so on, since a change of shader is dear. Skin goes last.
    return _state(shader).add_attrib(Layer.PLAYERS.turn(len(Material) - material))


def _state(shader: Shader) -> RenderState:
    return RenderState.make(ShaderAttrib.make(shader))


def shadow_inputs() -> dict[str, Any]:
    rows = [row for joint, a, b, radius in CAPSULES for row in ((*a, INDEX[joint]), (*b, radius))]
    return {"capsules": [LVecBase4f(*row) for row in rows], "capsule_count": len(CAPSULES)}


def paint_inputs(looks: Looks) -> dict[str, Any]:
    features, kit = looks
    cloth = ("top", "trim", "bottom", "shoes", "shoe_trim", "base_layer")
    scalp = _SCALP_COVER.get(features.hair, 1.0)
    return {
        **{name: _albedo(getattr(kit, name)) for name in cloth},
        "skin": _albedo(features.skin),
        "hair": _albedo(features.hair_colour),
        "iris": _albedo(features.eyes),
        "likeness": [LVecBase4f(*four) for four in np.reshape(features.likeness, (-1, 4))],
        "grooming": (scalp, features.beard, features.goatee, features.hair in CURLY),
        "extras": (kit.sleeve, kit.wristband, kit.tights, kit.headband),
        "palette": _palette(looks),
        "pattern": (kit.striped, kit.weave),
    }


def _palette(looks: Looks) -> list[LVecBase4f]:
    """By material, for a distant figure."""
    features, kit = looks
    tops = (Material.JERSEY, Material.SHIRT, Material.SOCCER_SHIRT)
    colours = {
        **dict.fromkeys(FLESH, features.skin),
        **dict.fromkeys(tops, kit.top),
        **dict.fromkeys((Material.SHORTS, Material.TROUSERS, Material.SOCCER_SHORTS), kit.bottom),
        **dict.fromkeys((Material.SOCK, Material.LONG_SOCK), kit.base_layer),
        **dict.fromkeys((Material.SHOE, Material.BOOT), kit.shoes),
        Material.HAIR: features.hair_colour,
        Material.GLOVE: WHITE,
        Material.FLAG: _FLAG_FROM_AFAR,
    }
    return [LVecBase4f(*_albedo(colours[material]), material in tops) for material in Material]


def _albedo(colour: Rgb) -> tuple[float, ...]:
    return tuple(part * part for part in colour)
