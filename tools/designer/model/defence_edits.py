"""Basketball's doubles, and the choice of a table."""

import re

from sim_core.errors import InputError
from strategies import roster_cells
from strategies.basketball.parts import POST
from tools.designer.model.defence_table import defence_of, table_of
from tools.designer.model.document import Document
from tools.designer.model.squad import parsed


def double_post(document: Document, on: bool) -> None:
    defence = defence_of(document)
    if on != (POST in defence.read().double):
        defence.set("double", [POST] * on + doubled_shirts(document))


def doubled_shirts(document: Document) -> list[int]:
    return [each for each in defence_of(document).read().double if isinstance(each, int)]


def double_shirts(document: Document, text: str) -> None:
    """`text` lists opponents' numbers."""
    defence = defence_of(document)
    shirts = [parsed(roster_cells.number, word) for word in re.findall(r"[^\s,;]+", text)]
    if shirts != doubled_shirts(document):
        defence.set("double", [POST] * (POST in defence.read().double) + shirts)


def use_table(document: Document, name: str | None) -> None:
    """Raises an InputError if it cannot be read."""
    before = document.version
    defence_of(document).set("table", name)
    try:
        table_of(document)
    except InputError:
        document.version = before
        raise
