"""What the graphics card draws: painted graphics, the radar's dots and the replay's wipe."""

import numpy as np
from panda3d.core import (
    CardMaker,
    NodePath,
    PTA_LVecBase4f,
    SamplerState,
    Shader,
    Texture,
)

from game.overlays.layout import Hung
from game.overlays.radar import MOST_DOTS, Dots
from game.overlays.replay import Wipe
from game.overlays.theme import GOLD, SOLID_PANEL, Colour
from game.screen import Size

_PLACED = """#version 150
uniform vec4 frame;  // left, top, width and height, as shares of the picture
in vec4 p3d_Vertex;
out vec2 uv;
void main() {
    uv = p3d_Vertex.xz;
    vec2 at = frame.xy + uv * frame.zw;
    gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0.0, 1.0);
}
"""
_PAINTED = """#version 150
uniform sampler2D image;
uniform float opacity;
in vec2 uv;
out vec4 colour;
void main() { colour = texture(image, uv) * vec4(1.0, 1.0, 1.0, opacity); }
"""
_DOT_PLACED = f"""#version 150
uniform vec4 dots[{2 * MOST_DOTS}];  // two for each: the columns of radar.Dots
uniform vec2 size;
in vec4 p3d_Vertex;
out vec2 offset;
flat out vec4 shape, paint;
void main() {{
    shape = dots[2 * gl_InstanceID];
    paint = dots[2 * gl_InstanceID + 1];
    offset = (2.0 * p3d_Vertex.xz - 1.0) * (shape.z + 1.0);
    vec2 at = (shape.xy + offset) / size;
    gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0.0, 1.0);
}}
"""
_DOT = """#version 150
in vec2 offset;
flat in vec4 shape, paint;
out vec4 colour;
void main() {
    float inside = shape.z - length(offset) + 0.5;
    vec3 tint = mix(vec3(paint.a), paint.rgb, clamp(inside - 0.26 * shape.z, 0.0, 1.0));
    colour = vec4(tint, shape.w * clamp(inside, 0.0, 1.0));
}
"""
_WIPE = """#version 150
uniform vec4 stripes[4];  // the middle, its edging, and the leading and the trailing stripe
uniform vec4 band;  // its middle, its half width, its slant and a stripe's width
in vec2 uv;
out vec4 colour;
void main() {
    float along = uv.x - band.x + band.z * (uv.y - 0.5);
    float beyond = abs(along) - band.y, pixel = fwidth(along);
    vec4 team = along > 0.0 ? stripes[2] : stripes[3];
    colour = mix(stripes[0], stripes[1], clamp(beyond / pixel, 0.0, 1.0));
    colour = mix(colour, team, clamp((beyond - 0.12 * band.w) / pixel, 0.0, 1.0));
    colour.a = clamp((band.w - beyond) / pixel, 0.0, 1.0);
}
"""


class Card:
    """A painted graphic, texel for pixel."""

    def __init__(self, parent: NodePath) -> None:
        self._node = _quad(parent, _PLACED, _PAINTED)
        self._texture = Texture()
        self._node.set_shader_input("image", self._texture)
        self._hung: Hung | None = None
        self._setting: object = None

    def show(self, hung: Hung, size: Size, order: int) -> None:
        if self._hung is None or self._hung.canvas is not hung.canvas:
            self._upload(hung)
        self._hung, setting = hung, (hung.rect, hung.opacity, size, order)
        if setting != self._setting:
            self._setting = setting
            frame = tuple(pixels / side for pixels, side in zip(hung.rect, size * 2, strict=True))
            self._node.set_shader_inputs(frame=frame, opacity=hung.opacity)
            self._node.set_bin("fixed", order)

    def remove(self) -> None:
        self._node.remove_node()

    def _upload(self, hung: Hung) -> None:
        image, texture = hung.canvas.image, self._texture
        if (texture.get_x_size(), texture.get_y_size()) != image.size:
            texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba8)
            texture.set_minfilter(SamplerState.FT_nearest)
            texture.set_magfilter(SamplerState.FT_nearest)
        texture.set_ram_image(image.tobytes("raw", "BGRA"))


class DotsCard:
    """They move in every frame and by parts of a pixel, so they are not painted."""

    def __init__(self, parent: NodePath, order: int) -> None:
        self._node = _quad(parent, _DOT_PLACED, _DOT)
        self._array = PTA_LVecBase4f.empty_array(2 * MOST_DOTS)
        self._size: Size = (1, 1)
        self._node.set_shader_inputs(dots=self._array, size=self._size)
        self._node.set_bin("fixed", order)
        self._node.hide()

    def show(self, dots: Dots | None, size: Size) -> None:
        if dots is None:
            self._node.hide()
            return
        np.frombuffer(memoryview(self._array), np.float32)[: dots.size] = dots.ravel()
        if (size, len(dots)) != (self._size, self._node.get_instance_count()):
            self._size = size
            self._node.set_shader_input("size", size)
            self._node.set_instance_count(len(dots))
        self._node.show()


class WipeCard:
    def __init__(self, parent: NodePath, order: int) -> None:
        self._node = _quad(parent, _PLACED, _WIPE)
        self._node.set_shader_input("frame", (0, 0, 1, 1))
        self._node.set_bin("fixed", order)
        self._node.hide()

    def show(self, wipe: Wipe | None) -> None:
        if wipe is None:
            self._node.hide()
            return
        stripes = [_shares(colour) for colour in (SOLID_PANEL, GOLD, *wipe.colours)]
        band = (wipe.middle, wipe.HALF_WIDTH, wipe.SLANT, wipe.STRIPE)
        self._node.set_shader_inputs(stripes=stripes, band=band)
        self._node.show()


def _quad(parent: NodePath, vertex: str, fragment: str) -> NodePath:
    maker = CardMaker("card")
    maker.set_frame(0, 1, 0, 1)
    node = parent.attach_new_node(maker.generate())
    node.set_shader(Shader.make(Shader.SL_GLSL, vertex, fragment))
    return node


def _shares(colour: Colour) -> tuple[float, ...]:
    return tuple(part / 255 for part in colour)
