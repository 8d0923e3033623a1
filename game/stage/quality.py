"""The quality presets. Importing this loads no Panda3D."""

from enum import StrEnum
from typing import NamedTuple


class Quality(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Preset(NamedTuple):
    finish: int  # 0 to 2: how much the shaders do; they read it as FINISH
    samples: int  # of MSAA; with none, the scene is drawn straight into the window
    anisotropy: int  # of the filtering of the floor
    shadow_lamps: int  # how many lamps throw a shadow on the floor
    reflections: bool
    solid_front_row: bool  # the nearest spectators are meshes, and not pictures like the rest
    detail_pixels: tuple[float, ...]  # how tall an athlete is on screen at each finer mesh
    spare_pixels: tuple[float, ...] = ()  # under these, the coarsest give way to their spare twins


PRESETS = {
    Quality.LOW: Preset(0, 0, 1, 1, False, False, (95, 290, 640), (75, 200)),
    Quality.MEDIUM: Preset(1, 4, 4, 4, False, False, (55, 110, 380)),
    Quality.HIGH: Preset(2, 4, 8, 4, True, True, (25, 50, 250)),
}
