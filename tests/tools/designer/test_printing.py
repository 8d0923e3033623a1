import re
import threading
from functools import cache
from xml.etree import ElementTree

import pytest
from PIL import Image
from typer.testing import CliRunner

from sideline.cli import app
from sim_core.errors import InputError
from strategies.compile import playable_transitions
from strategies.load import load_strategy
from tools.designer.model.document import Document
from tools.designer.model.playable import playable
from tools.designer.model.tree import as_read
from tools.designer.printing import files
from tools.designer.printing.binding import Job, leaves_of
from tools.designer.printing.book import Book
from tools.designer.printing.finished import finished_parts
from tools.designer.printing.press import print_to
from tools.designer.printing.sheet import Window, Words


@cache
def bundled(name):
    return Book(load_strategy(name))


def small(name="Give and go"):
    roles = {1: {"at": [4.5, 0]}, 2: {"at": [7.6, 6]}}
    maps = {
        "Top": {"reward": 0.5, "ball": 1, "roles": roles},
        "Rim": {"reward": 0.9, "ball": 1, "roles": {1: {"at": [12.2, 0]}, 3: {"at": [13, -7]}}},
    }
    passes = [{"time": 0, "from": 1, "to": 2}, {"time": 1.5, "from": 2, "to": 1, "kind": "bounce"}]
    step = {"name": name, "from": "Top", "to": "Rim", "risk": 0.1, "passes": passes, "shot": 2.8}
    heading = {"format": 1, "sport": "basketball", "name": name}
    return Document(as_read(heading | {"maps": maps, "transitions": [step]}))


def words_on(leaf):
    return [mark for mark in leaf.sheet().marks if isinstance(mark, Words)]


@pytest.mark.parametrize("name", ["motion", "press"])
def test_a_book_draws_every_transition_once_and_its_contents_lead_there(name):
    book = bundled(name)
    steps = [step for series in book.series for step in series.steps if not step.is_set_up]
    titles = [transition.title for transition in playable_transitions(book.strategy)]
    assert sorted(step.title for step in steps) == sorted(titles)
    linked = {label for step in steps for label in re.findall(r"[A-Z]+\d+", step.links)}
    assert linked <= {step.label for step in steps}
    leaves = leaves_of(book, Job(paper="letter"))
    pages = [words_on(leaf) for leaf in leaves]
    for series in book.series:
        y = next(word.at[1] for word in pages[0] if word.text == series.title and word.at[1] > 205)
        number = [word.text for word in pages[0] if word.at[1] == y and word.at[0] < 410][-1]
        assert {series.title, series.note} <= {word.text for word in pages[int(number) - 1]}
    for word in (word for page in pages for word in page):
        assert word.at[0] + (1 - word.align) * word.style.width_of(word.text) < 612 - 30
        assert word.at[1] < 792 - 18


def test_a_play_has_its_steps_and_then_its_options():
    steps = bundled("motion").play("cut through and FILL").steps
    assert [(step.label, step.title) for step in steps[:2]] == [
        ("Step 1", "Pass and cut"),
        ("Step 2", "Cut through and fill"),
    ]
    assert ("If 1 is open", "After step 1.") in [(step.cue, step.links) for step in steps[2:]]
    assert bundled("motion").play("Give and go").steps[1].cue == "If 1 is open"
    assert bundled("motion").play("Box").note.startswith("Baseline throw-in")


def test_whole_plays_start_a_page_each():
    book = bundled("press")
    assert len(leaves_of(book, Job(page_per_play=True))) == 1 + len(book.whole_plays) == 25


def test_a_step_is_told_in_words_and_shows_everyone_in_it():
    book = Book(playable(small()))
    (step,) = book.play("Give and go").steps
    assert (
        step.story
        == "1 passes to 2; 3 gets into place; 1 cuts to the rim; 2 bounces it to 1; 1 shoots."
    )
    (leaf,) = leaves_of(book, Job("Give and go", as_picture=True))
    (window,) = (mark for mark in leaf.sheet().marks if isinstance(mark, Window))
    labels = [mark for mark in window.marks if isinstance(mark, Words)]
    assert sorted(label.text for label in labels) == ["1", "2", "3", "a", "b"]
    assert all(window.rect.contains(*label.at) for label in labels)


def test_names_stay_text_in_every_format(tmp_path):
    name = r"$\x$ <b>-->Ωμέγα & Жук"
    book = Book(playable(small(name)))
    assert name in [word.text for word in words_on(leaves_of(book, Job(name))[0])]
    for suffix in ("pdf", "PNG", "svg"):
        assert "boxes" not in print_to(tmp_path / f"play.{suffix}", book, Job(name))
    pdf = (tmp_path / "play.pdf").read_bytes()
    assert b"/FontFile2" in pdf
    assert b"/Subtype /Image" not in pdf
    assert ElementTree.parse(tmp_path / "play.svg").find("{*}title").text == name
    with Image.open(tmp_path / "play.PNG") as picture:
        assert picture.convert("L").getextrema()[0] < 40


def test_a_failure_leaves_the_old_file(tmp_path, monkeypatch):
    def fail(_, path, __):
        path.write_bytes(b"half")
        raise OSError("disk full")

    monkeypatch.setattr(files, "_save", fail)
    (tmp_path / "book.pdf").write_bytes(b"old")
    with pytest.raises(OSError, match="disk full"):
        print_to(tmp_path / "book.pdf", Book(playable(small())), Job())
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    ("file", "job", "message"),
    [
        ("x.png", Job(), "--play.\nIts plays:\n  Pass and cut"),
        ("x.doc", Job(), "end the name in .pdf"),
        ("x.pdf", Job(paper="a9"), "a4 or letter"),
        ("no/x.pdf", Job(), "there is no folder"),
    ],
)
def test_what_cannot_be_printed_says_why(tmp_path, file, job, message):
    with pytest.raises(InputError, match=message):
        print_to(tmp_path / file, bundled("motion"), job)
    assert not list(tmp_path.iterdir())


def test_the_command_lists_the_plays_on_a_wrong_name(tmp_path):
    arguments = ["print", "horns", "--out", str(tmp_path / "x.svg"), "--play", "Nonesuch"]
    error = CliRunner().invoke(app, arguments).exception
    assert isinstance(error, InputError)
    assert "no play called 'Nonesuch'" in str(error)
    assert "\n  All from Horns" in str(error)


def test_unfinished_parts_are_left_out_with_a_word():
    document = small()
    document.put(("transitions", 1), {"from": "Top", "to": "Nowhere", "risk": 0})
    strategy, remark = finished_parts(document)
    assert (len(strategy.transitions), remark[:17]) == (1, "1 unfinished part")
    document.put(("team",), "broken")
    assert finished_parts(document)[1].startswith("The team")


def test_the_tab_previews_and_asks_before_replacing(coach, tmp_path):
    coach.works_on(small("Cut 🏀"))
    before, file = coach.document.version, tmp_path / "book.pdf"
    file.write_bytes(b"old")
    coach.press("control", "p")
    assert coach.sees("CONTENTS")
    coach.press("n")
    assert coach.sees("Page 2 of 2")
    assert coach.sees("1 has the ball.")
    coach.press("control", "p")
    coach.type("path", str(file))
    coach.click("enter path")
    assert file.read_bytes() == b"old"
    coach.click("Replace")
    for thread in threading.enumerate():
        if thread.name.startswith("printer"):
            thread.join()
    assert "2 pages. The type has no 🏀" in coach.studio.message.text
    assert file.read_bytes().startswith(b"%PDF")
    assert coach.document.version is before
