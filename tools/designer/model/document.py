"""The strategy that is being edited, and its history. It need not be playable."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from strategies.parts import Map, Transition
from strategies.problems import Finding, Place
from strategies.schema import schema_for
from tools.designer.model import tree
from tools.designer.model.readings import Readings
from tools.designer.model.tree import Tree


class Version(NamedTuple):
    data: Tree
    # The text of files that are saved with it, such as its defence table, by the name that the
    # strategy has for them. Only those that have been edited.
    attachments: Mapping[str, str]

    def differs_from(self, other: "Version") -> bool:
        """Mappings are equal in any order, but the order of the phases is their precedence."""
        ours, theirs = self.data.get("phases"), other.data.get("phases")
        return self != other or (isinstance(ours, dict) and list(ours) != list(theirs or ()))


class Origin(NamedTuple):
    """What saving must know of the files behind a document."""

    original: bytes | None = None  # as it was opened, with the comments and layout to keep
    on_disk: str | None = None  # the digest of its file, as it was last read or written
    linked: Mapping[str, str] = {}  # and of the files that it names, by their whole paths


class Document:
    """Edits gather until `settle`, and are then one step of undo. So a drag is one step."""

    def __init__(self, data: Tree, path: Path | None = None) -> None:
        self.path = path  # None until it has been saved
        self.origin = Origin()
        self.sport = schema_for(data.get("sport")).limits
        self.version = self.saved = self._settled = Version(data, {})
        self._past: list[Version] = []
        self._future: list[Version] = []
        self._readings = Readings(self.sport)

    @property
    def data(self) -> Tree:
        return self.version.data

    @property
    def is_changed(self) -> bool:
        return self.version.differs_from(self.saved)

    @property
    def maps(self) -> Mapping[str, Map | None]:
        """None for one that cannot be read."""
        return self._readings.maps(self.data)

    @property
    def transitions(self) -> list[Transition | None]:
        return self._readings.transitions(self.data)

    @property
    def faults(self) -> list[list[Finding]]:
        """Of every transition."""
        return self._readings.faults(self.data)

    def faults_of(self, transition: int) -> list[Finding]:
        """Why it could not be played."""
        return self.faults[transition]

    def get(self, *place: str | int) -> Any:
        return tree.get(self.data, place)

    def put(self, place: Place, value: Any) -> None:
        """Any Python value. None takes away what is there."""
        self.replace(tree.put(self.data, place, tree.as_read(value)))

    def replace(self, data: Tree) -> None:
        self.version = self.version._replace(data=data)

    def attach(self, name: str, text: str) -> None:
        self.version = self.version._replace(attachments={**self.version.attachments, name: text})

    def throughout(self, change: Callable[[Version], Version]) -> None:
        """For what no undo should take back, such as a linked file's new name."""
        self.settle()
        self._past, self._future = [*map(change, self._past)], [*map(change, self._future)]
        self.saved = change(self.saved)
        self.version = self._settled = change(self.version)

    def settle(self) -> None:
        if self.version is not self._settled and self.version.differs_from(self._settled):
            self._past.append(self._settled)
            self._future.clear()
            self._settled = self.version
        self.version = self._settled

    def abandon(self) -> None:
        """Take back the edits that have not settled."""
        self.version = self._settled

    @property
    def can_undo(self) -> bool:
        return bool(self._past) or self.version.differs_from(self._settled)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: list[Version], sink: list[Version]) -> None:
        self.settle()
        if source:
            sink.append(self.version)
            self.version = self._settled = source.pop()
