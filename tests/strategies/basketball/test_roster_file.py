import pytest

from strategies import roster_cells
from strategies.basketball.roster_file import read_roster
from strategies.check import check_file
from strategies.values import Hand
from tests.strategies.mistakes import assert_one_mistake
from tests.strategies.samples import changed, written

ROSTER = """\
format,1
name,number,height,hand,three,minutes
Zoë Quickstep,3,1.89,left,0.7,34
Ben Bankshot,11,1.95,right,0.6,
Cy Corner,0,2.01,right,,
Dov Dropstep,8,2.04,right,0.4,
Eli Elbow,41,2.11,right,0.2,
"""


def members(folder, text, encoding="utf-8"):
    return read_roster(written(folder, text, "team.csv", encoding)).members


def test_a_row_is_a_player_and_an_empty_skill_is_average(tmp_path):
    zoe, _, cy, *_ = members(tmp_path, ROSTER)
    assert (zoe.name, zoe.number, zoe.height, zoe.hand) == ("Zoë Quickstep", 3, 1.89, Hand.LEFT)
    assert (zoe.skills["three"], zoe.skills["speed"], zoe.minutes) == (0.7, 0.5, 34)
    assert (cy.number, cy.skills["three"], cy.minutes) == (0, 0.5, None)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (ROSTER.replace(",", ";").replace(".", ",").replace("\n", "\r\n"), "cp1252"),
        (ROSTER.replace(",", "\t"), "utf-16"),
        ("Our team\n\n# the starters first\n" + ROSTER + ",,,,,\n", "utf-8-sig"),
        (
            ROSTER.replace("name,number,height", "Player,No.,Height (m)").replace("0.7", "70%"),
            "utf-8",
        ),
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    assert members(tmp_path, text, encoding) == members(tmp_path, ROSTER)


def test_a_hash_may_mark_shirt_numbers_and_a_player_without_one_gets_a_spare(tmp_path):
    text = "#,Name,Ht\n#1,A,6-0\n#22,B,6-1\n,C,6-2\n7,D,6-3\n00,E,6-4\n# 9,Injured,6-5\n"
    assert [member.number for member in members(tmp_path, text)] == [1, 22, 2, 7, 0]


@pytest.mark.parametrize(
    "cell", ["1.98", "1,98 m", "1m98", "198", "198 cm", "6'6\"", "6’ 6”", "6-6", "6 ft 6 in", "78"]
)
def test_a_height_may_be_in_any_usual_unit(cell):
    assert roster_cells.height(cell) == pytest.approx(1.98, abs=0.002)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("format,1", "format,2", 1, "format '2' is not known"),
        ("height", "hieght", 2, "Did you mean 'height'?"),
        ("hand", "three", 2, "two columns give `three`"),
        (",11,", ",3,", 4, "line 3 also wears 3"),
        (",11,", ",100,", 4, "from 0 to 99"),
        ("1.95", "6.5", 4, "6'6\""),
        ("1.95", "6-Jun", 4, "into a date"),
        ("1.95", "", 4, "has no `height`"),
        ("0.6,", "60,", 4, "from 0 to 1"),
        ("0.6,", "0,6,,1", 4, "too many cells"),
        ("left", "both", 3, "right or left"),
        (",34", ",49", 3, "from 0 to 48"),
        (",34", ",2", 7, "too few to keep five on the court"),
        ("Eli Elbow,41,2.11,right,0.2,\n", "", 6, "needs five players"),
        ("0.2,\n", "0.2,\n" + "Sub,,2\n" * 11, 18, "may dress 15"),
        ("0.2,\n", "0.2,\n" + "Sub,,2,,,48\n" * 5, 12, "add up to 274"),
    ],
)
def test_a_mistake_is_reported_once_with_its_line_and_mend(tmp_path, old, new, line, words):
    path = changed(tmp_path, old, new, ROSTER).rename(tmp_path / "team.csv")
    assert_one_mistake(path, line, words, read_roster)
    verdict = check_file(path)
    assert (verdict.kind, verdict.playable, len(verdict.problems)) == ("roster", False, 1)


def test_a_column_that_is_not_read_is_only_a_warning(tmp_path):
    verdict = check_file(written(tmp_path, ROSTER.replace("three", "shooting"), "team.csv"))
    assert verdict.playable and "'shooting' is not a column" in str(verdict.problems[0])


def test_check_tells_the_bundled_tables_apart():
    kinds = [check_file(name).kind for name in ("nba", "fiba", "man-to-man")]
    assert kinds == ["roster", "roster", "defence table"]
