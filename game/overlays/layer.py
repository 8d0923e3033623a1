"""Puts graphics on the screen: each is a texture on a card, texel for pixel."""

from collections.abc import Iterable

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    Camera,
    CardMaker,
    NodePath,
    OmniBoundingVolume,
    SamplerState,
    Shader,
    Texture,
    TransparencyAttrib,
)

from game.overlays.canvas import Canvas, Rect
from game.overlays.graphic import Graphic, placed, scale_for
from game.screen import Size

_OVER_THE_SCENE = 50  # the sort of the display region
_VERTEX = """#version 150
uniform vec4 frame;  // left, top, width and height, as shares of the picture
in vec4 p3d_Vertex;
out vec2 uv;
void main() {
    uv = vec2(p3d_Vertex.x, p3d_Vertex.z);
    vec2 at = frame.xy + uv * frame.zw;
    gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0.0, 1.0);
}
"""
_FRAGMENT = """#version 150
uniform sampler2D image;
in vec2 uv;
out vec4 colour;
void main() { colour = texture(image, uv); }
"""


class _Card:
    def __init__(self, parent: NodePath, graphic: Graphic, size: Size) -> None:
        maker = CardMaker(type(graphic).__name__)
        maker.set_frame(0, 1, 0, 1)
        self.node = parent.attach_new_node(maker.generate())
        self._texture = Texture()
        self.node.set_shader_input("image", self._texture)
        self.paint(graphic, size)

    def paint(self, graphic: Graphic, size: Size) -> None:
        self.shown = graphic, size
        self.canvas: Canvas = graphic.paint(scale_for(size))
        self.rect = placed(self.canvas, graphic.PLACE, size)
        image, texture = self.canvas.image, self._texture
        if (texture.get_x_size(), texture.get_y_size()) != image.size:
            texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba8)
            texture.set_minfilter(SamplerState.FT_nearest)
            texture.set_magfilter(SamplerState.FT_nearest)
        texture.set_ram_image(image.tobytes("raw", "BGRA"))
        shares = tuple(pixels / side for pixels, side in zip(self.rect, size * 2, strict=True))
        self.node.set_shader_input("frame", shares)


class Layer:
    """Shows at most one graphic of each class."""

    def __init__(self, base: ShowBase) -> None:
        self._window = base.win
        self._cards: dict[type, _Card] = {}
        self._root = root = NodePath("overlays")
        root.set_shader(Shader.make(Shader.SL_GLSL, _VERTEX, _FRAGMENT))
        root.set_transparency(TransparencyAttrib.M_alpha)
        root.set_depth_test(False)
        root.set_depth_write(False)
        root.set_two_sided(True)
        # The shader places the cards, so Panda3D cannot know what is in view.
        root.node().set_bounds(OmniBoundingVolume())
        root.node().set_final(True)
        self._region = self._window.make_display_region()
        self._region.set_sort(_OVER_THE_SCENE)
        self._region.set_camera(root.attach_new_node(Camera("overlays")))

    @property
    def size(self) -> Size:
        return max(self._window.get_x_size(), 1), max(self._window.get_y_size(), 1)

    @property
    def graphics(self) -> list[Graphic]:
        """Those on show, from back to front."""
        return [card.shown[0] for card in self._cards.values()]

    def show(self, graphics: Iterable[Graphic | None]) -> None:
        """These and no others, from back to front."""
        size, before, self._cards = self.size, self._cards, {}
        for order, graphic in enumerate(filter(None, graphics)):
            card = before.pop(type(graphic), None) or _Card(self._root, graphic, size)
            if card.shown != (graphic, size):
                card.paint(graphic, size)
            card.node.set_bin("fixed", order)
            self._cards[type(graphic)] = card
        for card in before.values():
            card.node.remove_node()

    def command_at(self, x: float, y: float) -> str | None:
        """That of the button at this pixel, unless another graphic covers it."""
        for card in reversed(self._cards.values()):
            if card.rect.contains(x, y):
                point = (x - card.rect.x) / card.canvas.scale, (y - card.rect.y) / card.canvas.scale
                buttons = card.canvas.buttons.items()
                return next((command for command, cell in buttons if cell.contains(*point)), None)
        return None

    def covers(self, x: float, y: float) -> bool:
        return any(card.rect.contains(x, y) for card in self._cards.values())

    def share_at(self, x: float, command: str) -> float:
        """How far across that command's button this column of pixels is, from 0 to 1."""
        cell = self._button(command)
        return min(max((x - cell.x) / cell.width, 0.0), 1.0) if cell else 0.0

    def pixel_of(self, command: str) -> tuple[float, float] | None:
        """The middle of that command's button, if it is on show."""
        cell = self._button(command)
        return cell.middle if cell else None

    def _button(self, command: str) -> Rect | None:
        for card in self._cards.values():
            if cell := card.canvas.buttons.get(command):
                x, y, width, height = (length * card.canvas.scale for length in cell)
                return Rect(card.rect.x + x, card.rect.y + y, width, height)
        return None

    def close(self) -> None:
        self.show([])
        self._window.remove_display_region(self._region)
