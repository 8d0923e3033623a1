"""What the transition editor keeps between frames."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from tools.designer.model.scene import Scene
from tools.designer.widgets.scrubber import Scrubber


class Tool(Enum):
    """Each with its shortcut."""

    MOVE = "M"
    PASS = "A"
    RECORD = "R"


class OnPoint(NamedTuple):
    role: int
    number: int  # of the waypoint


class OnPass(NamedTuple):
    number: int  # its place in the file


class OnShot:
    pass


Selection = OnPoint | OnPass | OnShot | None


@dataclass
class Desk:
    index: int  # of the transition
    tool: Tool = Tool.MOVE
    selected: Selection = None
    pace: float = 1.0  # of the play's clock while recording, against the real one
    scrubber: Scrubber = field(default_factory=Scrubber)

    def take_up(self, tool: Tool) -> None:
        self.tool, self.selected = tool, None
        if tool is Tool.RECORD:
            self.scrubber.go_to(0.0)

    def forget_what_has_gone(self, scene: Scene) -> None:
        """An undo may take away what was selected."""
        match self.selected:
            case OnPoint(role, number) if number >= len(scene.paths.get(role, ())):
                self.selected = None
            case OnPass(number) if number >= len(scene.step.passes):
                self.selected = None
            case OnShot() if scene.step.shot is None:
                self.selected = None
