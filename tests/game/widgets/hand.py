"""A user's hand on the mouse and keys, for widgets in an offscreen buffer."""

import pytest

from game.stage.display import open_display
from game.widgets.events import DOWN, TYPED, UP
from game.widgets.surface import Surface


@pytest.fixture
def hand(opengl):
    """With a `surface` to draw on."""
    hand = Hand(open_display((800, 600), offscreen=True))
    hand.surface = Surface(hand.base, hand.pointer)
    yield hand
    hand.surface.close()


class Hand:
    """Give it `draw`, which makes one frame of widgets and returns its Ui."""

    def __init__(self, base):
        self.base, self.at, self.draw, self.ui = base, None, None, None

    def pointer(self):
        return self.at

    def resize(self, size):
        self.surface.close()
        self.surface = Surface(open_display(size, offscreen=True), self.pointer)

    def wait(self, frames=2):
        for _ in range(frames):
            self.ui = self.draw()

    def send(self, event, name):
        self.base.messenger.send(event, [name])
        self.wait(1)

    def press(self, *keys):
        """Together, as in `press("control", "a")`."""
        for key in keys:
            self.send(DOWN, key)
        for key in reversed(keys):
            self.send(UP, key)
        self.wait()

    def point_at(self, key, across=0.5):
        place = self.ui.places[key]
        self.at = place.x + across * place.width, place.middle[1]
        self.wait(1)

    def click(self, *keys):
        for key in keys:
            self.point_at(key)
            self.press("mouse1")

    def type(self, key, text):
        self.click(key)
        self.press("control", "a")
        self.press("backspace")
        self.write(text)

    def write(self, text):
        self.send(TYPED, text)
        self.wait()

    def waits_for(self, text):
        for _ in range(200):
            if self.sees(text):
                return
            self.wait(1)
        raise AssertionError(f"{text!r} never came: {self.ui.words}")

    def sees(self, text):
        return text in " ".join(self.ui.words)
