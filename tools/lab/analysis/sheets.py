"""An analysis for the terminal. Names go in Text, so that none is read as markup."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tools.lab.analysis.findings import Analysis, Application, Deviation, Structure, TeamAnalysis
from tools.lab.findings import Figure
from tools.lab.wording import unit_of, with_interval
from tools.scoresheet.layout import UNKNOWN, table_of
from tools.words import counted

Row = TypeVar("Row")
ROWS_SHOWN = 10
FEWEST_CHOICES = 10  # for a verdict
_MOSTLY_SEEN = 0.9  # of the players


def analysis_sheets(analysis: Analysis, every_row: bool = False) -> Iterator[RenderableType]:
    yield from _structure(analysis.strategy, analysis.structure)
    for team in analysis.teams:
        yield Text(f"\n{team.name} ({team.team}), measured against {analysis.strategy}", "bold")
        yield from _team(team, unit_of(analysis.sport), None if every_row else ROWS_SHOWN)
    if any(team.plays for team in analysis.teams):
        more = "" if every_row else " --all prints every row."
        yield Text(f"\nBrackets hold 95% intervals. * marks a file's value outside one.{more}")


def _structure(name: str, graph: Structure) -> Iterator[RenderableType]:
    parts = f"{counted(graph.maps, 'map')} and {counted(graph.transitions, 'transition')}"
    ends = f"{counted(graph.options, 'option')} and {counted(len(graph.finishes), 'shooting map')}"
    yield Text(f"{name}: {parts}, with {ends}", "bold")
    yield Text(f"Unreachable from any opening: {', '.join(graph.unreachable) or 'none'}.")
    yield Text(
        f"Dead ends, where a play stops with no shot: {', '.join(graph.dead_ends) or 'none'}."
    )
    if not graph.openings:
        return
    table = table_of("How predictable", ["Plays", "Variety", "Likeliest"])
    for each in graph.openings:
        plays = "many" if each.plays is None else str(each.plays)
        table.add_row(Text(each.map), plays, f"{each.variety:,.1f}", f"{each.chance:.0%}")
    yield table
    yield Text("Variety is how many equally likely plays would be as hard to guess.")


def _team(team: TeamAnalysis, unit: str, most: int | None) -> Iterator[RenderableType]:
    if team.deviation is None:
        yield Text("It never had the ball.")
        return
    uses, done = (sum(getattr(play, n) for play in team.plays) for n in ("uses", "completions"))
    yield Text(f"It began {counted(uses, 'play')}, and ran {done} to the end.")
    yield Text(_deviation(team.deviation))
    if team.in_sight < _MOSTLY_SEEN:
        yield Text(
            f"Only {team.in_sight:.0%} of its players were in sight, so plays may be missed."
        )
    if team.plays:
        yield from (_plays(team, unit, most), _risks(team, most), _rewards(team, most))
    if team.application:
        yield from _application(team.application, most)


def _deviation(deviation: Deviation) -> str:
    words = (
        f"Deviation: it was in no play for {with_interval(deviation.share, '.0%')} of its "
        f"{deviation.seconds / 60:.1f} minutes with the ball, "
        f"in {counted(deviation.attacks, 'attack')}."
    )
    if deviation.distance:
        words += (
            f" Its players stood {with_interval(deviation.distance, '.2f')} m from the nearest map."
        )
    if deviation.stray is not None:
        words += f" In plays they were {deviation.stray:.1f} m off their runs, on average."
    return words


def _plays(team: TeamAnalysis, unit: str, most: int | None) -> Table:
    columns = ["Uses", "Done", f"{unit.capitalize()} a use", "First at"]
    table, shown = _table("Plays", team.plays, most, columns)
    for play in shown:
        name = Text(play.name + ("" if play.completions else " (broke off)"))
        earned, first = with_interval(play.per_use, ".2f"), f"{play.times[0]:.0f} s"
        table.add_row(name, str(play.uses), str(play.completions), earned, first)
    return table


def _risks(team: TeamAnalysis, most: int | None) -> Table:
    table, shown = _table("Risks", team.risks, most, ["Done", "Lost", "Left", "Seen", "File"])
    names = [risk.step for risk in shown]
    for risk in shown:
        name = risk.step if names.count(risk.step) == 1 else f"{risk.step}, from {risk.start}"
        counts = map(str, (risk.done, risk.lost, risk.left + risk.stopped))
        table.add_row(Text(name), *counts, *_beside(risk.seen, risk.drawn))
    return table


def _rewards(team: TeamAnalysis, most: int | None) -> Table:
    table, shown = _table("Rewards", team.rewards, most, ["Visits", "Scored", "Seen", "File"])
    for each in shown:
        counts = str(each.visits), str(each.scores)
        table.add_row(Text(each.map), *counts, *_beside(each.seen, each.drawn))
    return table


def _application(found: Application, most: int | None) -> Iterator[RenderableType]:
    farthest = sorted(found.decisions, key=lambda each: -abs(each.taken - each.expected))
    table, shown = _table("Choices", farthest, most, ["Taken", "Expected"])
    for each in sorted(shown, key=lambda each: each.at):
        table.add_row(Text(f"{each.at}: {each.step}"), str(each.taken), f"{each.expected:.1f}")
    yield table
    words = (
        f"Application: its {counted(found.choices, 'choice')} agreed {found.agreement:.0%} with "
        "what the file's risks and rewards advise. "
    )
    if found.choices < FEWEST_CHOICES:
        words += "That is too few to judge by."
    elif found.agreement >= found.by_chance:
        words += f"That is within chance, which allows as little as {found.by_chance:.0%}."
    else:
        over, under = found.decisions[0], found.decisions[-1]
        words += (
            f"Chance allows no less than {found.by_chance:.0%}. "
            f"It overused {over.step}, and neglected {under.step}."
        )
    yield Text(words)


def _table(
    title: str, rows: Sequence[Row], most: int | None, columns: Sequence[str]
) -> tuple[Table, Sequence[Row]]:
    shown = rows[:most]
    some = f": {len(shown)} of {len(rows)}" if len(shown) < len(rows) else ""
    return table_of(title + some, columns), shown


def _beside(seen: Figure | None, drawn: float) -> tuple[str, str]:
    if seen is None or seen.interval is None:
        return UNKNOWN, f"{drawn:.0%} "
    ruled_out = not seen.interval[0] - 1e-9 <= drawn <= seen.interval[1] + 1e-9
    return with_interval(seen, ".0%"), f"{drawn:.0%}{'*' if ruled_out else ' '}"
