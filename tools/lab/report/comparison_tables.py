"""A comparison's tables for spreadsheets, with one number in a cell."""

from tools.lab.findings import Comparison
from tools.lab.report.play_tables import fields_of, figure_cells, figure_columns, play_sheets
from tools.lab.wording import watch_command
from tools.pages.sheets import Sheet


def comparison_sheets(comparison: Comparison) -> dict[str, Sheet]:
    entrants, results = comparison.entrants, ("matches", "wins", "draws", "losses")
    names = list(dict.fromkeys(name for it in entrants for name in it.totals))
    pairs = [
        ((entrants[it.first].name, entrants[it.second].name), it) for it in comparison.pairings
    ]
    standings = "source", *results, "scored", "conceded", "mixture", "best_play", "worst_play"
    plays = [((it.name,), it.plays) for it in entrants]
    return {
        "standings": Sheet(
            ("strategy", *standings, *figure_columns("margin")),
            [(it.name, *fields_of(it, standings), *figure_cells(it.margin)) for it in entrants],
        ),
        "pairings": Sheet(
            (
                "first",
                "second",
                *results,
                *figure_columns("win_rate"),
                *figure_columns("margin"),
                "verdict",
            ),
            [
                (
                    *who,
                    *fields_of(it, results),
                    *figure_cells(it.win_rate),
                    *figure_cells(it.margin),
                    it.verdict,
                )
                for who, it in pairs
            ],
        ),
        "margins": Sheet(
            ("first", "second", "margin", "matches"),
            [(*who, *entry) for who, it in pairs for entry in sorted(it.margins.items())],
        ),
        "box_scores": Sheet(
            ("strategy", *names), [(it.name, *map(it.totals.get, names)) for it in entrants]
        ),
        **play_sheets(("strategy",), plays, lambda example: watch_command(comparison, example)),
    }
