"""The lab's findings for the terminal. Names go in Text, so that none is read as markup."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tools.lab.findings import Comparison, Entrant, PlayRecord
from tools.lab.tuning import Change, Tuned
from tools.lab.wording import digits_of, unit_of, watch_command, with_interval
from tools.scoresheet.layout import table_of

PLAYS_SHOWN = 8


def comparison_sheets(comparison: Comparison, every_play: bool = False) -> Iterator[RenderableType]:
    """The verdicts come last, where the eye is left."""
    for entrant in comparison.entrants:
        if entrant.plays:
            yield from _plays(comparison, entrant, every_play)
    if len(comparison.entrants) > 2:
        yield _standings(comparison)
    yield _pairings(comparison)
    yield from (Text(pairing.verdict) for pairing in comparison.pairings)


def _pairings(comparison: Comparison) -> Table:
    title = f"{comparison.pairings[0].matches} matches, with 95% intervals"
    table = table_of(title, ["W-D-L", "Win rate", f"Margin, {comparison.unit}"])
    for pairing in comparison.pairings:
        first, second = (comparison.entrants[at].name for at in (pairing.first, pairing.second))
        table.add_row(
            Text(f"{first} v {second}"),
            f"{pairing.wins}-{pairing.draws}-{pairing.losses}",
            with_interval(pairing.win_rate, ".0%"),
            with_interval(pairing.margin, f"+.{digits_of(comparison.sport)}f"),
        )
    return table


def _standings(comparison: Comparison) -> Table:
    digits = digits_of(comparison.sport)
    table = table_of("Table", ["W-D-L", "For", "Against", "Margin", "Best mixture"])
    for each in (comparison.entrants[at] for at in comparison.standings):
        table.add_row(
            Text(each.name),
            f"{each.wins}-{each.draws}-{each.losses}",
            f"{each.scored:.{digits}f}",
            f"{each.conceded:.{digits}f}",
            with_interval(each.margin, f"+.{digits}f"),
            f"{each.mixture:.0%}",
        )
    return table


def _plays(comparison: Comparison, entrant: Entrant, every_play: bool) -> Iterator[RenderableType]:
    form, named = f".{digits_of(comparison.sport) + 1}f", (entrant.best_play, entrant.worst_play)
    shown = [
        play
        for rank, play in enumerate(entrant.plays)
        if every_play or rank < PLAYS_SHOWN or play.name in named
    ]
    title = f"{entrant.name}: {len(shown)} of {len(entrant.plays)} plays"
    table = table_of(title, ["Uses", "Done", "Shot", f"{comparison.unit.capitalize()} a use"])
    for play in shown:
        shares = (f"{count / play.uses:.0%}" for count in (play.completions, play.shots))
        table.add_row(Text(play.name), str(play.uses), *shares, with_interval(play.per_use, form))
    yield table
    labels = dict(zip(named, ("Best", "Worst"), strict=True))
    for play in shown:
        if every_play or play.name in labels:
            yield Text("\n".join(_story(comparison, play, labels.get(play.name, "Play"), form)))
            yield ""


def _story(comparison: Comparison, play: PlayRecord, label: str, form: str) -> Iterator[str]:
    yield f"{label}: {play.name}, from {play.start}"
    yield f"  Net of breaks conceded: {with_interval(play.net_per_use, form)}"
    for each in play.defences:
        yield f"  v {each.defence}: {with_interval(each.per_use, form)} in {each.uses}"
    for fault in play.breakdowns[:3]:
        yield f"  {fault.count / play.uses:.0%} in {fault.step}: {fault.how}"
    for word, example in (("A success", play.success), ("A failure", play.failure)):
        if example:
            yield f"  {word}: {watch_command(comparison, example)}"


def tuning_sheets(tuned: Tuned) -> Iterator[RenderableType]:
    digits = digits_of(tuned.sport)
    yield _changes("Risk", tuned.risks, "Tries", "Failed", ".0%")
    worth = f"Net {unit_of(tuned.sport)}"
    yield _changes("Reward", tuned.rewards, "Visits", worth, f".{digits + 1}f")
    table = table_of(f"{tuned.matches} fresh matches each, v {tuned.opponent}", ["Margin"])
    for name, margin in (("Original", tuned.before), ("Tuned", tuned.after)):
        table.add_row(name, with_interval(margin, f"+.{digits}f"))
    yield table
    yield Text(tuned.verdict)


def _changes(title: str, changes: Sequence[Change], samples: str, seen: str, form: str) -> Table:
    table = table_of(title, ["Old", "New", samples, seen])
    for each in changes:
        found = "never seen" if each.seen is None else format(each.seen, form)
        table.add_row(
            Text(each.name), f"{each.old:.2f}", f"{each.new:.2f}", str(each.samples), found
        )
    return table
