"""As much of a document as can be printed. Unfinished work need not hold up the rest."""

from contextlib import suppress

from sim_core.errors import InputError
from strategies.problems import BrokenFileError
from strategies.schema import FORMAT, Strategy
from tools.designer.model.document import Document
from tools.designer.model.playable import playable, playable_with
from tools.designer.model.playable_part import sound_plays
from tools.words import counted

_LISTED = "F8 lists the problems."


def finished_parts(document: Document) -> tuple[Strategy, str]:
    """With a remark, if anything is left out."""
    with suppress(BrokenFileError):
        return playable(document), ""
    plays, faulty = sound_plays(document)
    with suppress(BrokenFileError):
        parts = counted(sum(faulty.values()), "unfinished part is", "unfinished parts are")
        return playable_with(document, document.data | plays), f"{parts} left out. {_LISTED}"
    heading = {"format": str(FORMAT), "sport": document.sport.name, "name": "Playbook"}
    for name in ({"name": document.get("name")}, {}):
        with suppress(BrokenFileError):
            strategy = playable_with(document, heading | name | plays)
            return strategy, f"The team, and anything unfinished, is left out. {_LISTED}"
    raise InputError("It cannot be printed until its problems are mended. F8 lists them.")
