"""The other files that a strategy names: finding them, and trying whether they can be read."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from sim_core.behaviour.file import BehaviourError
from strategies.basketball.roster_file import read_roster
from strategies.bundled import BEHAVIOURS, DEFENCES, ROSTERS, Shelf, exists
from strategies.defence import read_defence
from strategies.problems import BrokenFileError, Finding, Place, Problem, quoted
from strategies.soccer.behaviour import read_behaviour
from strategies.yaml_file import Document


class Link(NamedTuple):
    kind: str
    place: Place  # of its name in the strategy
    shelf: Shelf
    read: Callable[[Path], object]

    def find(self, name: str, folder: Path) -> Path:
        """People write paths with either slash, and share files between systems."""
        return self.shelf.find(name.replace("\\", "/"), folder)

    def resolved(self, document: Document, name: str, problems: list[Problem]) -> str | None:
        """The file's full path; or None, having added to the problems."""
        path = self.find(name, document.path.parent)
        if not exists(path):
            message = f"there is no {self.kind} at {quoted(path.name)}, from the strategy's folder"
            mend = self.shelf.mend_for_missing(path)
            problems.append(document.trace(Finding(self.place, message, mend)))
            return None
        try:
            self.read(path)
        except BrokenFileError as error:
            problems += error.problems
            return None
        except BehaviourError as error:  # it has no lines of its own to point at
            message = f"{quoted(path.name)} cannot be used: {error.fault}"
            problems.append(document.trace(Finding(self.place, message, error.mend)))
            return None
        return str(path.resolve())


TABLE = Link("defence table", ("defence", "table"), DEFENCES, read_defence)
ROSTER = Link("roster", ("roster",), ROSTERS, read_roster)
BEHAVIOUR = Link("behaviour file", ("behaviour", "file"), BEHAVIOURS, read_behaviour)
LINKS = (TABLE, ROSTER, BEHAVIOUR)
