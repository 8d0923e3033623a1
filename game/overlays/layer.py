"""Puts graphics on the screen, and says what is under the pointer."""

from collections.abc import Hashable, Iterable

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Camera, NodePath, OmniBoundingVolume, TransparencyAttrib

from game.overlays.canvas import Rect
from game.overlays.cards import Card, DotsCard, WipeCard
from game.overlays.composer import Composition
from game.overlays.graphic import Graphic, Painting, placed, scale_for
from game.overlays.layout import Easel, Hung
from game.screen import Size

_OVER_THE_SCENE = 50  # the sort of the display region
_DOTS, _WIPE, _WORDMARK = range(1000, 1003)  # their order of drawing, after all the cards


class Layer:
    def __init__(self, base: ShowBase) -> None:
        self._window = base.win
        self._root = root = NodePath("overlays")
        root.set_transparency(TransparencyAttrib.M_alpha)
        root.set_depth_test(False)
        root.set_depth_write(False)
        root.set_two_sided(True)
        # The shaders place the cards, so Panda3D cannot know what is in view.
        root.node().set_bounds(OmniBoundingVolume())
        root.node().set_final(True)
        self._region = self._window.make_display_region()
        self._region.set_sort(_OVER_THE_SCENE)
        self._region.set_camera(root.attach_new_node(Camera("overlays")))
        self._cards: dict[Hashable, Card] = {}
        self._dots, self._wipe = DotsCard(root, _DOTS), WipeCard(root, _WIPE)
        self._easel = Easel()
        self._shown = Composition(())

    @property
    def size(self) -> Size:
        return max(self._window.get_x_size(), 1), max(self._window.get_y_size(), 1)

    @property
    def graphics(self) -> list[Painting]:
        """Those on show, less any that are fading away."""
        return [hung.graphic for hung in (*self._shown.graphics, *self._shown.tags)]

    def show(self, graphics: Iterable[Graphic | None]) -> None:
        """These and no others, each in its own place, from back to front. One of each class."""
        size, hung = self.size, []
        for graphic in filter(None, graphics):
            canvas = self._easel.canvas(type(graphic), graphic, scale_for(size))
            hung.append(Hung(type(graphic), graphic, canvas, placed(canvas, graphic.PLACE, size)))
        self.present(Composition(hung))

    def present(self, composition: Composition) -> None:
        size, before, self._cards, self._shown = self.size, self._cards, {}, composition
        cards = list(enumerate((*composition.tags, *composition.leaving, *composition.graphics)))
        if composition.wordmark:
            cards.append((_WORDMARK, composition.wordmark))
        for order, hung in cards:
            self._cards[hung.slot] = card = before.pop(hung.slot, None) or Card(self._root)
            card.show(hung, size, order)
        for card in before.values():
            card.remove()
        self._dots.show(composition.dots, size)
        self._wipe.show(composition.wipe)

    def command_at(self, x: float, y: float) -> str | None:
        """That of the button at this pixel."""
        under = [hung for hung in self._shown.graphics if hung.rect.contains(x, y)]
        return under[-1].command_at(x, y) if under else None

    def covers(self, x: float, y: float) -> bool:
        """Name tags do not count: a click goes through one to the player behind it."""
        return any(hung.rect.contains(x, y) for hung in self._shown.graphics)

    def share_at(self, x: float, command: str) -> float:
        """How far across that command's button this column of pixels is, from 0 to 1."""
        cell = self._button(command)
        return cell.share_across(x) if cell else 0.0

    def pixel_of(self, command: str) -> tuple[float, float] | None:
        """The middle of that command's button, if it is on show."""
        cell = self._button(command)
        return cell.middle if cell else None

    def close(self) -> None:
        self.show([])
        self._window.remove_display_region(self._region)

    def _button(self, command: str) -> Rect | None:
        return next(filter(None, (hung.button(command) for hung in self._shown.graphics)), None)
