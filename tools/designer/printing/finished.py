"""As much of a document as can be printed. Unfinished work need not hold up the rest."""

from contextlib import suppress
from pathlib import Path

from sim_core.errors import InputError
from strategies.load import strategy_in
from strategies.problems import BrokenFileError
from strategies.schema import FORMAT, Strategy
from strategies.yaml_file import Document as Reading
from tools.designer.model.document import Document
from tools.designer.model.playable import playable


def finished_parts(document: Document) -> tuple[Strategy, str]:
    """With a remark, if anything is left out."""
    with suppress(BrokenFileError):
        return playable(document), ""
    maps = {name: document.get("maps", name) for name, drawn in document.maps.items() if drawn}
    count = len(document.transitions)
    steps = [document.get("transitions", i) for i in range(count) if not document.faults_of(i)]
    plays = {"maps": maps, "transitions": steps}
    left_out = len(document.maps) - len(maps) + count - len(steps)
    with suppress(BrokenFileError):
        whole = Document(document.data | plays, document.path)
        whole.version = whole.version._replace(attachments=document.version.attachments)
        parts = "1 unfinished part is" if left_out == 1 else f"{left_out} unfinished parts are"
        return playable(whole), f"{parts} left out. F8 lists the problems."
    heading = {"format": str(FORMAT), "sport": document.sport.name, "name": "Playbook"}
    for name in ({"name": document.get("name")}, {}):
        with suppress(BrokenFileError):
            strategy = strategy_in(Reading(Path(), heading | name | plays))
            return (
                strategy,
                "The team, and anything unfinished, is left out. F8 lists the problems.",
            )
    raise InputError("It cannot be printed until its problems are mended. F8 lists them.")
