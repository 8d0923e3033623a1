"""The parts of a strategy that are plain settings, such as `planner` and `tactics`."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from sim_core.errors import InputError
from strategies.load import sound_part
from strategies.parts import Part
from strategies.problems import Place
from strategies.values import word_for
from tools.designer.model import tree
from tools.designer.model.document import Document

P = TypeVar("P", bound=Part)


@dataclass(frozen=True)
class Section(Generic[P]):
    document: Document
    place: Place
    part: type[P]

    def read(self) -> P:
        """A key that cannot be read has its default."""
        sport, pairs = self.document.sport, self._pairs()
        if whole := sound_part(self.part, pairs, sport):
            return whole
        broken = self.broken()
        sound = {key: value for key, value in pairs.items() if key not in broken}
        return self.part.model_validate(sound, context=sport)

    def broken(self) -> list[str]:
        """The keys that cannot be read."""
        pairs, sport = self._pairs(), self.document.sport
        if sound_part(self.part, pairs, sport):
            return []
        return [key for key in pairs if not sound_part(self.part, {key: pairs[key]}, sport)]

    def set(self, key: str, value: Any) -> None:
        """None, or the default, takes the key away. What it says already keeps its spelling."""
        if value is None:
            clear(self.document, (*self.place, key))
            return
        written = tree.as_read(word_for(value) if isinstance(value, IntEnum) else value)
        meant = getattr(self._alone(key, written), key)
        if meant == getattr(self.read(), key) and key not in self.broken():
            return
        if meant == getattr(self.part(), key):
            clear(self.document, (*self.place, key))
        else:
            self.document.put((*self.place, key), written)

    def _alone(self, key: str, written: Any) -> P:
        try:
            return self.part.model_validate({key: written}, context=self.document.sport)
        except ValidationError as error:
            mend = error.errors()[0]["msg"].removeprefix("Value error, ").rstrip(".")
            raise InputError(f"That will not do for {key.replace('_', ' ')}. {mend}.") from None

    def _pairs(self) -> dict[str, Any]:
        return pairs_at(self.document, self.place)


def pairs_at(document: Document, place: Place) -> dict[str, Any]:
    found = document.get(*place)
    return found if isinstance(found, dict) else {}


def clear(document: Document, place: Place) -> None:
    """Take away what is there, and whatever that leaves empty."""
    if str(place[-1]) in pairs_at(document, place[:-1]):
        document.put(place, None)
        if len(place) > 1 and document.get(*place[:-1]) == {}:
            clear(document, place[:-1])
