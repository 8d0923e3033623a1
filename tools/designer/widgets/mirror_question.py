"""Asking what is to be mirrored."""

from collections.abc import Callable
from functools import partial

from strategies.problems import quoted
from tools.designer.model.graph.places import keeping_places
from tools.designer.model.mirroring import mirror_map, mirror_play
from tools.designer.studio import Question, Studio

_TEXT = (
    "Left and right change places. The play is all that leads to this map and follows it."
    " Maps that other plays use too are left to them, and this play gets mirrored copies."
)


def ask_what_to_mirror(studio: Studio, name: str, show: Callable[[str], None]) -> None:
    """`show` is given the name of the mirrored map."""

    def mirror(whole_play: bool, as_copy: bool) -> str | None:
        with keeping_places(studio.document):
            twin = (mirror_play if whole_play else mirror_map)(studio.document, name, as_copy)
        show(twin)
        reason = "" if as_copy else ", since other plays use it"
        return None if twin == name else f"This is a copy. {quoted(name)} is as it was{reason}."

    answers = {
        "This map": partial(mirror, False, False),
        "Copy of map": partial(mirror, False, True),
        "Whole play": partial(mirror, True, False),
        "Copy of play": partial(mirror, True, True),
    }
    studio.dialog = Question(f"Mirror {quoted(name)}", _TEXT, answers)
