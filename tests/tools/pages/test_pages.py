import pytest

from sim_core.recording.events import Kind
from sim_core.recording.frames import HOME
from tests.game.matches import fast_break, header
from tests.tools.pages.reading import Page, rows_of
from tools.pages.markup import tag
from tools.pages.sheets import Sheet, save_sheets
from tools.tables import events_table, tracking_table, write_table


def test_words_stay_text_in_an_element_and_in_an_attribute():
    words = '"><b>&amp;'
    page = Page(tag("p", words, tag("i"), title=words))
    assert (page.elements, page.text) == ([("p", {"title": words}), ("i", {})], words)


@pytest.mark.parametrize(
    ("value", "written"),
    [
        *((text, f"'{text}") for text in ("=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", '"=1', "＝1")),
        ("a;=1+1", "a;'=1+1"),
        ("a\n=1+1", "a\n'=1+1"),
        *((text, text) for text in ("<b>=1+1", "Götze, Mario", "Give-and-go", "")),
        (-3, "-3"),
        (-0.25, "-0.25"),
        (-1e-9, "0"),
        (100, "100"),
        (True, "1"),
        (None, ""),
    ],
)
def test_no_text_is_a_formula_and_every_number_is_a_number(tmp_path, value, written):
    save_sheets({"table": Sheet(["=head", "other"], [[value, 1]])}, tmp_path)
    assert rows_of(tmp_path / "table.csv") == [{"'=head": written, "other": "1"}]


def test_the_exported_tables_hold_no_formula_of_a_users(tmp_path):
    name, cast = "=1+1", header("=1+1", "=1+1")
    cast = cast.model_copy(update={"home": cast.home.model_copy(update={"phases": ("", name)})})
    game = fast_break(1, [{"time": 0.5, "kind": Kind.PHASE, "team": HOME, "value": 1}], cast)
    for table in (tracking_table, events_table):
        write_table(table(game), tmp_path / "table.csv")
        assert "=" not in (tmp_path / "table.csv").read_text()
    assert rows_of(tmp_path / "table.csv")[0]["detail"] == "1_1"
