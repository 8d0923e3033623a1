"""Soft shadows on the floor. Each limb throws a blurred capsule away from each lamp, which is
cheaper than a shadow map and has no texels to show in a close-up."""

from typing import NamedTuple

import numpy as np
from panda3d.core import Texture

from animation.skeleton import HEEL, INDEX, PALM, REST, TOE_TIP
from game.stage.assets import never_cull
from game.stage.athletes import ROWS
from game.stage.scene import Layer, Scene
from models.mesh import Array, Mesh, quads
from models.stadium.goal import Pole

_OVERHEAD = -1  # in place of a lamp: the shade right under something
_THE_BALL = -1  # in place of a row of the skinning buffer
_FIXED = -2  # likewise, for what never moves
_SUN = 0  # in daylight, the first lamp
_LAMP_DARKNESS = (0.27, 0.15, 0.08, 0.08)
_MAST_DARKNESS = (0.5, 0.44, 0.38, 0.38)
_UNDER_TRUNK, _UNDER_SHOES, _UNDER_BALL = 0.42, 0.62, 0.7  # the darkness there, indoors
_UNDER_BOOTS = 1.1  # and under floodlights


class Limb(NamedTuple):
    joint: int  # which carries it
    start: Array  # at rest
    stop: Array
    radius: float  # m


Light = tuple[int, float]  # a lamp, and how dark its shadows are
Cast = tuple[Limb, int, float]  # what throws a shadow, from which lamp, and how dark it is


def add_shadows(scene: Scene, skinning: Texture, people: int, ball: bool = True) -> None:
    lamps = list(enumerate(_LAMP_DARKNESS[: scene.preset.shadow_lamps]))
    rows = _for_all(people, _under_lamps(lamps))
    if ball:
        rows += _of_the_ball([*lamps, (_OVERHEAD, _UNDER_BALL)])
    never_cull(scene.add(_quads(np.array(rows)), "shadow", Layer.SHADOWS, skinning=skinning))


def add_sun_shadows(scene: Scene, skinning: Texture, people: int, poles: list[Pole]) -> None:
    """Of every limb, of the ball and of the `poles`: one sharp shadow, or one for each mast."""
    lights = list(enumerate(_MAST_DARKNESS)) if scene.floodlit else [(_SUN, 1.0)]
    limbs = _limbs_outdoors(scene.preset.finish > 0, scene.floodlit)
    thrown = [(limb, *light) for limb in limbs for light in lights]
    if scene.floodlit:
        thrown += [(foot, _OVERHEAD, _UNDER_BOOTS) for foot in _feet(0.07)]
    rows = _for_all(people, thrown) + _of_the_ball([*lights, (_OVERHEAD, 1.0)])
    rows += [(*p.start, *p.stop, _FIXED, p.radius, *light) for p in poles for light in lights]
    never_cull(scene.add(_quads(np.array(rows)), "shadow", Layer.SUN_SHADOWS, skinning=skinning))


def _under_lamps(lamps: list[Light]) -> list[Cast]:
    trunk = _upright("spine2", 1.1, 1.55, 0.19)
    limbs = [trunk, *_bones("thigh", "shin", 0.11), *_bones("shin", "foot", 0.06)]
    if len(lamps) > 1:
        limbs += [_upright("head", 1.84, 1.9, 0.1), *_bones("upper_arm", "forearm", 0.055)]
        limbs += _pair("forearm", PALM, 0.04)
    return [
        *((limb, *lamp) for limb in limbs for lamp in lamps),
        (trunk._replace(radius=0.3), _OVERHEAD, _UNDER_TRUNK),
        *((foot, _OVERHEAD, _UNDER_SHOES) for foot in _feet(0.06)),
    ]


def _limbs_outdoors(fine: bool, floodlit: bool) -> list[Limb]:
    ankle = REST[INDEX["foot.R"]]
    if floodlit and not fine:  # faint shadows do without heads and arms
        return [_upright("spine2", 1.05, 1.75, 0.18), *_jointed(("thigh", 0.08), end=ankle)]
    flanks = [
        Limb(INDEX["spine2"], np.array([0.6 * x, 0, 1.05]), np.array([x, 0, 1.55]), 0.125)
        for x in (-0.09, 0.09)
    ]
    return [
        _upright("head", 1.8, 1.9, 0.095),
        *flanks,
        *_jointed(("thigh", 0.095), ("shin", 0.058), end=ankle),
        *_jointed(("upper_arm", 0.058), ("forearm", 0.042), end=np.array(PALM)),
        *(_feet(0.045) if fine else []),
    ]


def _of_the_ball(lights: list[Light]) -> list[tuple[float, ...]]:
    return [(*np.zeros(6), _THE_BALL, 0, *light) for light in lights]


def _upright(joint: str, bottom: float, top: float, radius: float) -> Limb:
    return Limb(INDEX[joint], np.array([0, 0, bottom]), np.array([0, 0, top]), radius)


def _feet(radius: float) -> list[Limb]:
    return _pair("foot", TOE_TIP, radius, HEEL)


def _for_all(people: int, one_person: list[Cast]) -> list[tuple[float, ...]]:
    return [
        (*limb.start, *limb.stop, person * ROWS + 3 * limb.joint, limb.radius, lamp, darkness)
        for person in range(people)
        for limb, lamp, darkness in one_person
    ]


def _jointed(*bones: tuple[str, float], end: Array) -> list[Limb]:
    """On both sides: each joint with its radius, reaching all the way to the next."""
    points = np.array([*(REST[INDEX[f"{joint}.R"]] for joint, _ in bones), end])
    return [
        Limb(INDEX[joint + side], start * (sign, 1, 1), stop * (sign, 1, 1), radius)
        for (joint, radius), start, stop in zip(bones, points, points[1:], strict=False)
        for side, sign in ((".R", 1), (".L", -1))
    ]


def _bones(joint: str, child: str, radius: float) -> list[Limb]:
    return _pair(joint, tuple(REST[INDEX[f"{child}.R"]]), radius)


def _pair(
    joint: str, stop: tuple[float, ...], radius: float, start: tuple[float, ...] | None = None
) -> list[Limb]:
    ends = np.array([start or REST[INDEX[f"{joint}.R"]], stop])
    # Short of its ends, or the shadows of two bones would be doubly dark where they meet.
    ends += (
        np.array([[0.6], [-0.6]]) * radius * (ends[1] - ends[0]) / np.linalg.norm(ends[1] - ends[0])
    )
    return [
        Limb(INDEX[joint + side], ends[0] * (sign, 1, 1), ends[1] * (sign, 1, 1), radius)
        for side, sign in ((".R", 1), (".L", -1))
    ]


def _quads(rows: Array) -> Mesh:
    start, stop, caster = np.split(np.repeat(rows, 4, axis=0), [3, 6], axis=1)
    corner = np.tile([(-1, -1), (1, -1), (1, 1), (-1, 1)], (len(rows), 1))
    return Mesh(start, quads(len(rows))).having(other=stop, caster=caster, corner=corner)
