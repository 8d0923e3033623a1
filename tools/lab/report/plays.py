"""A strategy's play table. Each row opens to show how the play broke down, what it did against
each defence, and where to watch it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tools.lab.findings import Example, PlayRecord
from tools.lab.play_table import FEWEST_USES
from tools.lab.report.layout import note
from tools.lab.report.ranges import Scale, rate, reach_of, told, whisker
from tools.lab.wording import digits_of, unit_of, with_interval
from tools.pages.markup import Markup, joined, tag
from tools.pages.page import table

SHOWN = 10  # the most used; the rest are folded away
_WIDEST = 1.5  # times the highest figure: the intervals of rare plays would swamp the scale


def explanation(sport: str) -> str:
    return (
        "Done is the share of uses that ran to the end, and shot the share that led to one. "
        f"{unit_of(sport).capitalize()} are those of the attack that the play was part of. "
        "Bars are 95% intervals, and the line is the team's mean. Open a row for more."
    )


def longest_for(plays: Iterable[PlayRecord]) -> float:
    """The end of a scale that suits them all, and above all those that were used often."""
    plays = list(plays)
    figures = [play.per_use for play in [p for p in plays if p.uses >= FEWEST_USES] or plays]
    highest = max((figure.value for figure in figures), default=0.0)
    return min(reach_of(figures), _WIDEST * highest) if highest > 0 else 1.0


@dataclass(frozen=True)
class PlayList:
    sport: str
    longest: float  # the end of the bars' scale
    how_to_watch: Callable[[Example], str]

    def of(
        self, plays: Sequence[PlayRecord], best: str | None = None, worst: str | None = None
    ) -> Markup:
        if not plays:
            return note("It ran no plays.")
        uses, labels = sum(play.uses for play in plays), {best: "Best", worst: "Worst"}
        mean = sum(play.per_use.value * play.uses for play in plays) / (uses or 1)
        scale, shown, folded = Scale(0.0, self.longest, mean), list[Markup](), list[Markup]()
        for rank, play in enumerate(plays):
            label = labels.get(play.name, "")
            (shown if label or rank < SHOWN else folded).append(self._row(play, scale, label))
        titles = "Play", "Uses", "Done", "Shot", f"{unit_of(self.sport).capitalize()} a use"
        head = tag("div", *(tag("span", title) for title in titles), kind="row head")
        more = tag("details", tag("summary", f"{len(folded)} more"), *folded, kind="more")
        total = note(f"In all: {uses:,} uses, at {mean:{self._form}} {unit_of(self.sport)} each.")
        return tag("div", head, *shown, more if folded else "", total, kind="plays")

    @property
    def _form(self) -> str:
        return f"z.{digits_of(self.sport) + 1}f"

    def _row(self, play: PlayRecord, scale: Scale, label: str) -> Markup:
        cells = (
            joined(label and tag("mark", label, kind=label.lower()), " › ".join(play.steps)),
            f"{play.uses:,}",
            rate(play.completions, play.uses),
            rate(play.shots, play.uses),
            told(play.per_use, self._form),
        )
        spans = (tag("span", cell) for cell in cells)
        summary = tag("summary", *spans, whisker(play.per_use, scale), kind="row")
        opened = {"open": ""} if label else {}
        return tag("details", summary, self._story(play), kind="play", **opened)

    def _story(self, play: PlayRecord) -> Markup:
        net = with_interval(play.net_per_use, self._form)
        faults = [
            [joined(it.how.capitalize(), tag("em", f" in {it.step}")), rate(it.count, play.uses)]
            for it in play.breakdowns
        ]
        defences = [
            [
                it.defence,
                f"{it.uses:,}",
                rate(it.completions, it.uses),
                told(it.per_use, self._form),
            ]
            for it in play.defences
        ]
        tables = (
            table(["Breakdowns", "Of uses"], faults) if faults else note("It never broke down."),
            table(["Against", "Uses", "Done", unit_of(self.sport).capitalize()], defences),
        )
        examples = (("A success: ", play.success), ("A failure: ", play.failure))
        return tag(
            "div",
            note(f"From {play.start}. Net of what was conceded on the break: {net} a use."),
            tag("div", *tables, kind="pair"),
            *(note(words, tag("code", self.how_to_watch(it))) for words, it in examples if it),
        )
