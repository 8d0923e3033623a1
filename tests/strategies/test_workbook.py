"""Tables in workbooks, and what the designer makes of them."""

import csv
import zipfile
from itertools import chain
from pathlib import Path

import pytest
from openpyxl import Workbook

from sim_core.basketball.defending.marking import Gaze
from strategies import workbook
from strategies.basketball.roster_file import read_roster
from strategies.bundled import ROSTERS
from strategies.check import check_file
from strategies.defence import read_defence
from strategies.load import load_strategy
from tests.samples.workbooks import HEADER, LEGENDS, workbook_of
from tests.strategies.mistakes import assert_one_mistake, problems
from tests.strategies.samples import HEADING, written
from tests.strategies.test_defence import BUNDLED, TEXT
from tools.designer.model import defence_table, storage
from tools.designer.model.playable import playable

FIRST = len(LEGENDS) + 2  # the row below the header
FORMULAS = ("=1+1", "+A1", "-2+3", "@SUM(A1)", "Tight;=A1")


@pytest.fixture
def book():
    return workbook_of(TEXT)


def saved(book, folder):
    book.save(folder / "ours.xlsx")
    return folder / "ours.xlsx"


def test_the_table_is_found_among_other_sheets(book, tmp_path):
    book.copy_worksheet(book.active).sheet_state = "hidden"
    book.create_sheet("Legend", 0).append(["Direction", "Where he stands"])
    verdict = check_file(saved(book, tmp_path))
    assert (verdict.kind, verdict.problems) == ("defence table", ())
    assert read_defence(tmp_path / "ours.xlsx") == read_defence(BUNDLED)


def test_a_roster_reads_the_same(tmp_path):
    book, path = Workbook(), ROSTERS.find("nba")
    for row in csv.reader(path.read_text("utf-8").splitlines()):
        book.active.append([float(cell) if cell[0].isdigit() else cell for cell in row])
    assert read_roster(saved(book, tmp_path)) == read_roster(path)


def test_a_mistake_is_reported_with_its_row(book, tmp_path):
    book.active["B2"] = "A legend of\ntwo lines"
    book.active[f"E{FIRST + 3}"] = "near"
    assert_one_mistake(saved(book, tmp_path), FIRST + 3, "`distance` cannot be", read_defence)


def two_tables(book):
    book.create_sheet("Zone").append(HEADER)


def many_sheets(book):
    for _ in range(workbook.MAX_SHEETS):
        book.create_sheet()


@pytest.mark.parametrize(
    ("change", "words"), [(two_tables, "'Sheet' and 'Zone' both"), (many_sheets, "over 50 sheets")]
)
def test_a_workbook_with_too_much_is_refused(book, tmp_path, change, words):
    change(book)
    assert words in problems(saved(book, tmp_path), read_defence)[0]


def test_what_is_no_workbook_or_unpacks_to_too_much_is_refused(book, tmp_path):
    path = saved(book, tmp_path)
    misnamed = tmp_path / "ours.csv"
    misnamed.write_bytes(path.read_bytes())
    assert "as .xlsx or CSV, under that ending" in problems(misnamed, read_defence)[0]
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(workbook.MAX_UNPACKED_BYTES))
    assert "unpacks to over 8 MB" in problems(path, read_defence)[0]
    path.write_text(TEXT)
    assert "not an .xlsx workbook" in problems(path, read_defence)[0]


def test_the_designer_takes_a_workbook_along_and_edits_a_copy(book, tmp_path):
    note = book.active[f"H{FIRST + 1}"]
    note.value, note.data_type = FORMULAS[0], "s"
    content, folder = saved(book, tmp_path).read_bytes(), tmp_path / "elsewhere"
    folder.mkdir()
    document = storage.opened(written(tmp_path, HEADING + "defence: {table: ours.xlsx}\n"))
    storage.save(document, folder / "owls.yaml")
    assert load_strategy(document.path).defence.table == str((folder / "ours.xlsx").resolve())
    defence_table.set_gaze(document, FIRST, Gaze.BALL)
    edited = read_defence(Path(playable(document).defence.table))
    storage.save(document, document.path)
    copy = folder / "owls-defence.csv"
    assert load_strategy(document.path).defence.table == str(copy.resolve())
    assert read_defence(copy) == edited != read_defence(BUNDLED)
    assert (folder / "ours.xlsx").read_bytes() == content
    assert f",'{FORMULAS[0]}\n" in copy.read_text("utf-8")


@pytest.mark.parametrize("delimiter", ",;")
def test_no_spreadsheet_takes_the_designers_notes_for_formulas(tmp_path, delimiter):
    rows = [",".join(row[:7]).replace(",", delimiter) for row in csv.reader(TEXT.splitlines())]
    table = written(tmp_path, "\n".join(rows), "ours.csv")
    document = storage.opened(written(tmp_path, HEADING + "defence: {table: ours.csv}\n"))
    notes = dict(enumerate((*FORMULAS, "Tight,=A1", " =A1"), 3))
    for line, note in notes.items():
        defence_table.set_note(document, line, note)
    storage.save(document, document.path)
    rules = defence_table.table_of(storage.opened(document.path)).rules
    assert [rules[line].note for line in notes] == [note.strip() for note in notes.values()]
    lines = table.read_text("utf-8").splitlines()[2 : 2 + len(notes)]
    cells = chain(*csv.reader(lines, delimiter=","), *csv.reader(lines, delimiter=";"))
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@", "-2"))]
