"""What a match's page and a comparison's have in common."""

from collections.abc import Iterable
from pathlib import Path

from tools.pages.markup import Markup, tag
from tools.pages.page import document

_STYLE = Path(__file__).with_name("report.css")
_RULES = {
    "nba": "NBA rules", "fiba": "FIBA rules", "ifab": "Eleven-a-side", "five": "Five-a-side",
}  # fmt: skip


def page(title: str, banner: Markup, sections: Iterable[str]) -> str:
    return document(title, _STYLE, banner, sections, "Made by Sideline.")


def note(*words: str) -> Markup:
    return tag("p", *words, kind="note")


def rules_in_words(sport: str, rules: str, minutes: float | None) -> str:
    periods = "halves" if sport == "soccer" else "quarters"
    length = [] if minutes is None else [f"{minutes:g}-minute {periods}"]
    return " · ".join([sport.capitalize(), _RULES.get(rules, rules), *length])
