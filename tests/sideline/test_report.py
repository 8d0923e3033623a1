from pathlib import Path

import pytest

import sideline
from tests.game.matches import fast_break
from tests.tools.lab.test_report import comparison
from tests.tools.pages.reading import rows_of
from tools.lab.comparison_file import save_comparison


def test_a_sport_a_game_and_its_file_give_the_same_page(run):
    game = sideline.simulate("basketball", home="horns", away="motion", seed=3, minutes=1)
    game.save("game.sideline")
    page = sideline.report(game, out="game.html").read_bytes()
    for source in ("game.sideline", "basketball --home horns --away motion --seed 3 --minutes 1"):
        assert run(f"report {source} --out page.html --csv new/tables")[:2] == (0, "")
        assert Path("page.html").read_bytes() == page
    assert rows_of(Path("new/tables/teams.csv"))[0]["points"] == str(game.box_score.home.points)


def test_a_comparison_and_its_file_give_the_same_page(run):
    save_comparison(comparison("A", "B"), Path("a.comparison"))
    assert run("report a.comparison --out file.html")[0] == 0
    page = sideline.report(comparison("A", "B"), out="page.html")
    assert page.read_bytes() == Path("file.html").read_bytes()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("soccer --out page.pdf", "End the name in .html"),
        ("soccer --out nowhere/page.html", "there is no folder"),
        ("soccer --out page.html --csv a.comparison/tables", "is not a folder"),
        ("a.comparison --out page.html --seed 2", "Leave out --seed"),
        ("a.comparison --out page.html", "is damaged"),
        ("lost.sideline --out page.html", "lost.sideline"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(run, line, said):
    Path("a.comparison").write_text("{")
    status, _, errors = run(f"report {line}")
    assert (status, said in errors) == (2, True), errors
    assert [path.name for path in Path().iterdir()] == ["a.comparison"]


def test_a_table_does_not_replace_the_file_being_read(run):
    sideline.Game(fast_break(1)).save("game.sideline")
    before = Path("game.sideline").rename("shots.csv").read_bytes()
    status, _, errors = run("report shots.csv --out page.html --csv .")
    assert (status, "is being read" in errors) == (2, True)
    assert Path("shots.csv").read_bytes() == before
