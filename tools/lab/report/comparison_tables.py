"""A comparison's tables for spreadsheets, with one number in a cell."""

from collections.abc import Sequence

from tools.lab.findings import Comparison, Entrant, Pairing
from tools.lab.report.play_tables import fields_of, figure_cells, figure_columns, play_sheets
from tools.lab.wording import watch_command
from tools.pages.sheets import Sheet

_RESULTS = ("matches", "wins", "draws", "losses")
_STANDINGS = ("source", *_RESULTS, "scored", "conceded", "mixture", "best_play", "worst_play")


def comparison_sheets(comparison: Comparison) -> dict[str, Sheet]:
    entrants = comparison.entrants
    plays = [((it.name,), it.plays) for it in entrants]
    return {
        "standings": _standings(entrants),
        "pairings": _pairings(comparison),
        "margins": _margins(comparison),
        "box_scores": _box_scores(entrants),
        **play_sheets(("strategy",), plays, lambda example: watch_command(comparison, example)),
    }


def _standings(entrants: Sequence[Entrant]) -> Sheet:
    rows = [(it.name, *fields_of(it, _STANDINGS), *figure_cells(it.margin)) for it in entrants]
    return Sheet(("strategy", *_STANDINGS, *figure_columns("margin")), rows)


def _pairings(comparison: Comparison) -> Sheet:
    figures = *figure_columns("win_rate"), *figure_columns("margin")
    rows = []
    for it in comparison.pairings:
        cells = *figure_cells(it.win_rate), *figure_cells(it.margin)
        rows.append((*_names(comparison, it), *fields_of(it, _RESULTS), *cells, it.verdict))
    return Sheet(("first", "second", *_RESULTS, *figures, "verdict"), rows)


def _margins(comparison: Comparison) -> Sheet:
    rows = [
        (*_names(comparison, it), *entry)
        for it in comparison.pairings
        for entry in sorted(it.margins.items())
    ]
    return Sheet(("first", "second", "margin", "matches"), rows)


def _box_scores(entrants: Sequence[Entrant]) -> Sheet:
    names = list(dict.fromkeys(name for it in entrants for name in it.totals))
    return Sheet(("strategy", *names), [(it.name, *map(it.totals.get, names)) for it in entrants])


def _names(comparison: Comparison, pairing: Pairing) -> tuple[str, str]:
    return comparison.entrants[pairing.first].name, comparison.entrants[pairing.second].name
