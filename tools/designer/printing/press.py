"""Printing to a file, for the command line and the Print tab alike."""

from pathlib import Path

from sim_core.errors import InputError
from sim_core.files import check_writable
from tools.designer.printing.binding import Job, leaves_of
from tools.designer.printing.book import Book
from tools.words import counted

SUFFIXES = (".pdf", ".png", ".svg")


def print_to(path: Path, book: Book, job: Job) -> str:
    """The suffix says whether it is a picture. Returns a line for the user."""
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"{path}: end the name in .pdf, or for one play in .png or .svg.")
    check_writable(path)
    is_picture = path.suffix.lower() != ".pdf"
    leaves = leaves_of(book, job._replace(as_picture=is_picture))
    from tools.designer.printing.files import write

    lacking = write(leaves, path, job.play or book.strategy.name)
    pages = "" if is_picture else f", {counted(len(leaves), 'page')}"
    caveat = f" The type has no {' '.join(lacking[:10])}: boxes stand in their place."
    return f"Wrote {path}{pages}." + caveat * bool(lacking)
