"""The files that come with Sideline, found by name."""

import os
from dataclasses import dataclass
from pathlib import Path

from strategies.problems import suggestion


@dataclass(frozen=True)
class Shelf:
    folder: Path
    suffix: str

    def names(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob(f"*{self.suffix}"))

    def find(self, name_or_path: str | Path, beside: Path = Path()) -> Path:
        """A bundled file, or else the user's; `./name` reaches a file that has a bundled name."""
        if isinstance(name_or_path, str) and name_or_path in self.names():
            return self.folder / f"{name_or_path}{self.suffix}"
        return beside / name_or_path

    def mend_for_missing(self, path: Path) -> str:
        if path.suffix:
            return f"Check the path, or use a bundled name: {', '.join(self.names())}."
        return suggestion(path.name, self.names())


def exists(path: Path) -> bool:
    # Path.exists raises for a name that is too long, or a folder that may not be entered.
    return os.path.exists(path)  # noqa: PTH110


PLAYBOOKS = Shelf(Path(__file__).parent / "playbooks", ".yaml")
DEFENCES = Shelf(Path(__file__).parent / "defences", ".csv")
ROSTERS = Shelf(Path(__file__).parent / "rosters", ".csv")
BEHAVIOURS = Shelf(Path(__file__).parent / "behaviours", ".behaviour")
