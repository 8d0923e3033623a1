"""A still of the window in place of its scene, so that a menu over it is quick on any machine."""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    Camera,
    CardMaker,
    GraphicsOutput,
    NodePath,
    OmniBoundingVolume,
    Shader,
    Texture,
)

_VERTEX = """#version 150
in vec4 p3d_Vertex;
void main() { gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0); }
"""
_FRAGMENT = """#version 150
uniform sampler2D still;
out vec4 colour;
void main() { colour = vec4(texelFetch(still, ivec2(gl_FragCoord.xy), 0).rgb, 1.0); }
"""


class FreezeFrame:
    """All that is drawn now stands still until `close`. What is switched on later goes over it."""

    def __init__(self, base: ShowBase) -> None:
        self._window = window = base.win
        still = Texture("still")
        window.add_render_texture(still, GraphicsOutput.RTM_copy_texture)
        base.graphics_engine.render_frame()
        window.clear_render_textures()
        buffers = (each for each in base.graphics_engine.windows if each != window)
        self._stopped = [*window.active_display_regions, *(it for it in buffers if it.is_active())]
        for part in self._stopped:
            part.set_active(False)
        self._card = _whole_window(still)
        self._region = window.make_display_region()
        self._region.set_camera(self._card.attach_new_node(Camera("still")))

    def close(self) -> None:
        self._window.remove_display_region(self._region)
        for part in self._stopped:
            part.set_active(True)


def _whole_window(still: Texture) -> NodePath:
    maker = CardMaker("still")
    maker.set_frame_fullscreen_quad()
    card = NodePath(maker.generate())
    card.set_shader(Shader.make(Shader.SL_GLSL, _VERTEX, _FRAGMENT))
    card.set_shader_input("still", still)
    card.set_depth_test(False)
    card.set_depth_write(False)
    card.node().set_bounds(OmniBoundingVolume())
    card.node().set_final(True)
    return card
