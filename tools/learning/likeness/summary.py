"""The findings in short: rows of words for the terminal and the page, and plain data for JSON."""

import math
from dataclasses import fields
from typing import Any

import numpy as np
from rich.console import Group
from rich.text import Text

from tools.estimates import Estimate
from tools.learning.likeness.findings import MEASURES, TITLES, Findings, Play, Who
from tools.learning.likeness.outcomes import Outcomes
from tools.scoresheet.layout import UNKNOWN, table_of

FORMAT = 1  # of the JSON
Rows = list[list[str]]  # the headings first


def number(value: float, form: str) -> str:
    return format(value, form) if math.isfinite(value) else UNKNOWN


def with_margin(estimate: Estimate, form: str) -> str:
    margin = f" ± {estimate.margin:{form}}" if math.isfinite(estimate.margin) else ""
    return number(estimate.value, form) + margin


def likeness_rows(findings: Findings) -> Rows:
    rows = [["Cosine / distance", *MEASURES.values()]]
    for who, measures in findings.likeness.items():
        cells = (" / ".join(number(part, ".3f") for part in pair) for pair in measures.values())
        rows.append([TITLES[who], *cells])
    return rows


def foresight_rows(findings: Findings) -> Rows:
    names = "Learned", "His last direction alone", "The zone alone"
    cells = (with_margin(estimate, ".2f") for estimate in findings.foresight)
    return [
        ["Direction of a move", "Bits over uniform"],
        *map(list, zip(names, cells, strict=True)),
    ]


def found_rows(findings: Findings) -> Rows:
    def listed(shares: dict[str, float]) -> str:
        return ", ".join(f"{name} {share:.0%}" for name, share in shares.items())

    found = findings.found.values()
    return [
        ["Decisions on the ball", *(TITLES[who] for who in findings.found)],
        ["From the graph", *(f"{number(f.from_graph, '.1%')} of {f.decisions:,}" for f in found)],
        ["By level", *(listed(each.by_level) for each in found)],
        ["By source", *(listed(each.by_source) for each in found)],
    ]


def curve_rows(findings: Findings) -> Rows:
    """Empty if nothing was simulated."""
    if findings.built_in is None:
        return []
    distances = ["To teacher", "To rival"][: 1 + (Who.RIVAL in findings.profiles)]
    rows = [["Watched", "Goals/h", "Intercepted/h", "Possession", *distances]]
    rows.append(["Built-in", *_play_cells(findings.built_in)])
    for point in findings.curve:
        if point.play is not None:
            rows.append([f"{point.minutes:.1f} min", *_play_cells(point.play)])
    return [*rows, ["Teacher", *_outcome_cells(findings.teacher_outcomes), *[""] * len(distances)]]


def _outcome_cells(outcomes: Outcomes) -> list[str]:
    return list(map(with_margin, outcomes, (".1f", ".0f", ".0%")))


def _play_cells(play: Play) -> list[str]:
    distances = filter(None, (play.to_teacher, play.to_rival))
    return _outcome_cells(play.outcomes) + [with_margin(each, ".2f") for each in distances]


def sheet_of(findings: Findings) -> Group:
    parts: list[Any] = [
        Text(f"Learning from {findings.teacher}", style="bold"),
        Text(f"Taught: {'; '.join(findings.taught)}"),
        Text(f"Held out: {'; '.join(findings.held_out)}"),
    ]
    for rows_of in (likeness_rows, foresight_rows, found_rows, curve_rows):
        if rows := rows_of(findings):
            table = table_of(rows[0][0], rows[0][1:])
            table.columns[0].no_wrap = True
            for column in table.columns[1:]:
                column.no_wrap = False
            for row in rows[1:]:
                table.add_row(*row)
            parts.append(table)
    return Group(*parts)


def as_data(findings: Findings) -> dict[str, Any]:
    """What cannot be measured is None."""
    data = {field.name: getattr(findings, field.name) for field in fields(findings)}
    return {"format": FORMAT, **_plain(data | {"likeness": findings.likeness})}


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_plain, value))
    return None if isinstance(value, float) and not math.isfinite(value) else value
