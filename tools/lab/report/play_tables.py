"""The plays' tables for spreadsheets, and the cells that a comparison's share with them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from tools.lab.findings import Example, Figure, PlayRecord
from tools.pages.sheets import Sheet, Value

_Plays = Iterable[tuple[Sequence[Value], Sequence[PlayRecord]]]  # after the cells that say whose


def play_sheets(
    whose: Sequence[str], tables: _Plays, watch: Callable[[Example], Value]
) -> dict[str, Sheet]:
    keys, counts = (*whose, "play", "start"), ("uses", "completions", "shots")
    plays = [((*owner, play.name, play.start), play) for owner, table in tables for play in table]
    rows = [
        (
            *(
                *key,
                *fields_of(play, counts),
                *figure_cells(play.per_use),
                *figure_cells(play.net_per_use),
            ),
            *(None if it is None else watch(it) for it in (play.success, play.failure)),
        )
        for key, play in plays
    ]
    figures = *figure_columns("per_use"), *figure_columns("net_per_use")
    return {
        "plays": Sheet((*keys, *counts, *figures, "success", "failure"), rows),
        "play_breakdowns": Sheet(
            (*keys, "how", "step", "count"),
            [(*key, it.how, it.step, it.count) for key, play in plays for it in play.breakdowns],
        ),
        "play_defences": Sheet(
            (*keys, "defence", "uses", "completions", *figure_columns("per_use")),
            [
                (*key, it.defence, it.uses, it.completions, *figure_cells(it.per_use))
                for key, play in plays
                for it in play.defences
            ],
        ),
    }


def fields_of(record: Any, names: Sequence[str]) -> list[Value]:
    return [getattr(record, name) for name in names]


def figure_columns(name: str) -> tuple[str, str, str]:
    return name, f"{name}_low", f"{name}_high"


def figure_cells(figure: Figure) -> tuple[Value, ...]:
    return figure.value, *(figure.interval or (None, None))
