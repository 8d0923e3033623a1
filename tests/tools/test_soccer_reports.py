from rich.console import Console

from tests.game.soccer_matches import PLAYING, cup_tie
from tools.scoresheet import game_sheet
from tools.tables import events_table, tracking_table


def rows_of(kind, *columns):
    rows = events_table(cup_tie()).to_pylist()
    return [tuple(row[name] for name in columns) for row in rows if row["type"] == kind]


def test_passes_and_shots_have_their_sort_and_their_outcome():
    assert rows_of("pass", "detail", "outcome") == [
        ("kick_off", "complete"), ("cross", "complete"), ("corner", "complete"),
        ("through", "incomplete"),
    ]  # fmt: skip
    assert rows_of("shot", "detail", "outcome", "points") == [
        ("header", "saved", None), ("drive", "scored", None), ("penalty", "missed", None),
    ]  # fmt: skip


def test_own_goals_and_shoot_out_kicks_are_rows_of_their_own():
    assert rows_of("own_goal", "team", "player") == [("home", 4)]
    assert rows_of("score", "team", "player") == [("away", None)]
    assert rows_of("shoot_out_kick", "team", "outcome") == [("home", "missed"), ("away", "scored")]


def test_the_referees_decisions_say_what_they_were():
    assert rows_of("card", "detail") == [("second_yellow",)]
    assert rows_of("foul", "detail", "to_player") == [(None, 10)]
    assert rows_of("restart", "detail", "team")[0] == ("corner", "home")


def test_officials_and_the_bench_have_no_tracking_rows():
    tie = cup_tie()
    assert tracking_table(tie).num_rows == tie.frame_count * (len(PLAYING) - 3 + 1)


def test_the_report_names_scorers_and_cards_and_keeps_names_as_text():
    console = Console(width=100)
    with console.capture() as page:
        console.print(game_sheet(cup_tie("[bold]Zoë[/x]")))
    lines = [" ".join(line.split()) for line in page.get().splitlines()]
    assert {
        "[bold]Zoë[/x] 1 0 0 0 1",
        "2' [BO 9 Player 8, from Player 6",
        "45+2' MES 4 Player 3 (og)",
        "47' [BO 4 Player 3, second yellow",
        "1 MES scored",
        "Shots on target 2 0",
    } <= set(lines)
