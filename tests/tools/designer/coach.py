"""A coach at the designer, in an offscreen buffer. He has only the mouse and the keys."""

from PIL import Image

from game.stage.display import read_pixels
from game.widgets.events import DOWN, UP
from game.window import Window
from strategies.bundled import PLAYBOOKS
from strategies.yaml_file import read_yaml
from tests.game.widgets.hand import Hand
from tools.designer.designer import Designer
from tools.designer.model.document import Document


def bundled(name):
    return Document(read_yaml(PLAYBOOKS.find(name)).data)


class Coach(Hand):
    def __init__(self, size=(1280, 720)):
        window = Window(size, offscreen=True)
        super().__init__(window.base)
        self.designer = Designer(window, self.pointer)
        self.studio, self.draw = self.designer.studio, self.designer.frame

    @property
    def document(self):
        return self.studio.document

    def works_on(self, document, tab=None, **selected):
        self.studio.work_on(bundled(document) if isinstance(document, str) else document)
        self.studio.select(**selected)
        self.studio.tab = tab or self.studio.tab
        self.wait()

    def drag(self, start, *way):
        """Each is a key of `ui.places`, or a pixel."""
        first, *rest = (
            self.ui.places[at].middle if isinstance(at, str) else at for at in (start, *way)
        )
        self.at = first
        self.wait(1)
        self.send(DOWN, "mouse1")
        for self.at in rest:
            self.wait(2)
        self.send(UP, "mouse1")
        self.wait()

    def picture(self, path):
        self.wait()
        Image.fromarray(read_pixels(self.base)).save(path)
