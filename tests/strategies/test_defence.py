import pytest

from sim_core.basketball.defending.areas import Zone
from sim_core.basketball.defending.marking import Direction, Gaze
from sim_core.errors import InputError
from strategies.bundled import DEFENCES
from strategies.compile import compile_team
from strategies.defence import list_defence, read_defence
from strategies.load import load_strategy
from tests.strategies.mistakes import assert_one_mistake
from tests.strategies.samples import HEADING, written

BUNDLED = DEFENCES.find("man-to-man")
TEXT = BUNDLED.read_text(encoding="utf-8")
FIRST = "home,ball,any,arc,1,target,0,"  # on line 3


def table_with(folder, old, new):
    assert old in TEXT
    return written(folder, TEXT.replace(old, new, 1), "defence.csv")


@pytest.mark.parametrize(
    "saved",
    [
        "sep=;\n" + TEXT.replace(",", ";").replace(".", ",").replace("\n", "\r\n"),
        TEXT.replace(",", "\t"),
        "\ufeffOur defence,,\n,,\n" + TEXT.upper().replace(",", " , ") + ",,,\n# the end\n",
        TEXT.removeprefix("format,1\n").replace("-0", "\N{MINUS SIGN}0"),
        f"```csv\n{TEXT.replace('0.4', '０．４')}```\n",
    ],
    ids=["semicolons", "tabs", "titled", "bare", "pasted"],
)
def test_a_spreadsheets_copy_reads_the_same(tmp_path, saved):
    assert read_defence(written(tmp_path, saved, "defence.csv")) == read_defence(BUNDLED)


def test_otrantos_words_are_understood(tmp_path):
    text = TEXT.replace("ball,target,side", "Ball Area,Target Area,Side")
    text = text.replace(FIRST, "HOME,BALL,-,along 3 pts,large (2m),look endline,,")
    stance = read_defence(written(tmp_path, text, "defence.csv")).ball_in[Zone.HOME].on_ball
    assert stance.tolist() == (Direction.THREE_POINT_LINE, 2, Gaze.END_LINE, 0)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("format,1", "format,2", 1, "update Sideline"),
        ("direction", "directoin", 2, "Did you mean 'direction'?"),
        ("shade", "shaed", 2, "Did you mean 'shade'?"),
        ("gaze", "remark", 2, "no `gaze` column"),
        (FIRST, FIRST.replace("arc", "baskt"), 3, "Did you mean 'basket'?"),
        (FIRST, FIRST.replace("1", "nan"), 3, "Write metres"),
        (FIRST, FIRST.replace("arc,1", "basket,-1"), 3, "from 0 to 10"),
        (FIRST, FIRST.replace("1", "1,5"), 3, "more cells than the header"),
        (FIRST, FIRST + "\n" + FIRST, 4, "line 3 already covers `home,ball,any`"),
        ("\nwing,corner,same", "\n#", 117, "no row starts `wing,corner,same`"),
        (TEXT, "", 1, "no header row"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_mistake_is_reported_with_its_line_and_mend(tmp_path, old, new, line, words):
    assert_one_mistake(table_with(tmp_path, old, new), line, words, read_defence)


def test_a_strategy_finds_its_table_beside_itself_and_reports_its_faults(tmp_path):
    strategy = written(tmp_path, HEADING + "defence: {table: defence.csv}\n")
    table_with(tmp_path, FIRST, "home,ball,any,basket,0.2,ball,0,")
    stance = compile_team(load_strategy(strategy)).defences[0].table.ball_in[Zone.HOME].on_ball
    assert stance.tolist() == (Direction.BASKET, 0.2, Gaze.BALL, 0)
    table_with(tmp_path, FIRST, "house,ball,any,basket,0.2,ball,0,")
    with pytest.raises(InputError, match=r"defence\.csv:3: `ball` cannot be 'house'"):
        load_strategy(strategy)


def test_a_table_is_parsed_once_for_all_of_a_teams_phases():
    list_defence.cache_clear()
    assert len(compile_team(load_strategy("horns")).defences) == 3
    assert list_defence.cache_info().misses == 1
