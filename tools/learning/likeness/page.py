"""The report as one HTML file, which needs nothing beside it and runs no script."""

from pathlib import Path

from tools.learning.likeness import figures, summary
from tools.learning.likeness.choices import DRAWS
from tools.learning.likeness.findings import TITLES, Findings, Setting, Who
from tools.learning.likeness.summary import Rows, number
from tools.pages.markup import Markup, embedded, joined, tag
from tools.pages.page import document, headlines, save_page, section, table

_STYLE = Path(__file__).with_name("page.css")
_MEANINGS = {
    Who.HELD_OUT: "The play that the learner never saw. Everyone is compared with it.",
    Who.TAUGHT: "The play that it learned from: how near the teacher comes to itself.",
    Who.CHOICES: f"What the graph chooses in each held-out situation, asked {DRAWS} times.",
    Who.PLAYED: "A team with plain tactics and the learned behaviour, in simulated matches.",
    Who.BUILT_IN: "The same team with nothing learned, in the same fixture.",
    Who.RIVAL: "Another strategy, in the same fixture.",
    Who.RANDOM: "In each held-out situation any direction, and a pass as long as to any team-mate.",
}
_LIKENESS = """Each row against the held-out play. Cosine similarity is 1 for a perfect match, and
flatters: see what Random scores. Total variation distance is 0 for a perfect match, and is the
share of passes or moves that would have to change their bin."""
_PASSES = "The share of passes in each band, on a pitch scaled to 105 by 68 m."
_FINGERPRINTS = f"""Which way the player with the ball moves, in each of twelve zones. The dark
outline is the held-out play. The figure in a zone's corner is its share of all the moves. Held-out
choices and Random start from the teacher's own places, and the first from its heading too, so
compare those two with each other. A zone with under {figures.FEWEST_MOVES} moves has no radar, and
spikes are cut just beyond the outer ring."""
_FORESIGHT = """A fingerprint says little of single decisions. This is the log-likelihood of the
directions that the teacher really took: one bit more gives them twice the probability."""
_FOUND = """A situation is looked up at the finest level first, and then at coarser ones. When
nothing fits, the built-in player acts."""
_CURVES = """The learner after watching more and more of the taught play. Distance is the mean of
the three total variation distances. An hour in play is about one whole match. Bars and bands
are 95% intervals."""
_CREDIT = """Made by Sideline. The histograms and the fingerprint follow Khaustov (2021), and the
learning curves Mozgovoy and Umarov."""


def write_page(findings: Findings, path: Path) -> None:
    save_page(page_of(findings), path)


def page_of(findings: Findings) -> str:
    title = f"Learning from {findings.teacher}"
    banner = tag(
        "div",
        tag("p", "Human-likeness report", kind="kicker"),
        tag("h1", title),
        tag("p", tag("b", "Taught: "), "; ".join(findings.taught)),
        tag("p", tag("b", "Held out: "), "; ".join(findings.held_out)),
    )
    content = _headlines(findings), *_sections(findings)
    return document(title, _STYLE, banner, content, _CREDIT)


def _sections(findings: Findings) -> list[Markup]:
    def chart(draw: figures.Chart, shows: str) -> Markup:
        return tag("img", alt=shows, src=embedded(figures.drawn(draw, findings), "image/svg+xml"))

    curves = [chart(figures.likeness_curves, "Likeness against minutes watched")]
    if findings.setting is not None:
        curves.append(chart(figures.outcome_curves, "Results against minutes watched"))
        curves += [_table(summary.curve_rows(findings)), tag("p", _fixture(findings.setting))]
    return [
        section("Likeness", _LIKENESS, _table(summary.likeness_rows(findings)), _key(findings)),
        section("Passes", _PASSES, chart(figures.passes, "Passes by length and by direction")),
        section("Fingerprint", _FINGERPRINTS, chart(figures.fingerprints, "A radar in each zone")),
        section("Foresight", _FORESIGHT, _table(summary.foresight_rows(findings))),
        section("Where decisions came from", _FOUND, chart(figures.sources, "Levels and sources")),
        section("Learning curves", _CURVES, *curves),
    ]


def _headlines(findings: Findings) -> Markup:
    lengths = findings.likeness[Who.CHOICES]["pass_length"]
    cards = (
        (lengths.cosine, ".3f", "cosine similarity of pass lengths, in held-out choices"),
        (lengths.variation, ".3f", "total variation distance of the same pass lengths"),
        (
            findings.found[Who.CHOICES].from_graph,
            ".0%",
            "of held-out decisions come from the graph",
        ),
        (findings.foresight.learned.value, "+.2f", "bits a move over a uniform guess at direction"),
    )
    return headlines((number(value, form), words) for value, form, words in cards)


def _key(findings: Findings) -> Markup:
    rows = [["Who", "What", "Passes", "Moves"]]
    for who in (who for who in Who if who in findings.profiles):
        lengths, _, moves = findings.profiles[who]
        rows.append([TITLES[who], _MEANINGS[who], f"{lengths.sum():,}", f"{moves.sum():,}"])
    return _table(rows, kind="key")


def _fixture(setting: Setting) -> str:
    game = "five-a-side" if setting.rules == "five" else "eleven-a-side"
    who = "every player" if setting.players == "all" else "the player with the ball"
    rival = "" if setting.rival is None else f" The rival style is {setting.rival}."
    return (
        f"Each point is {setting.matches} × 2 × {setting.minutes:g} minutes of {game} against "
        f"{setting.opponent}, from seed {setting.seed}, with the behaviour driving {who}. Passes "
        f"and moves are counted in the first {setting.watched}.{rival} The teacher's results are "
        "from all of its recordings, against the opponents that it met there."
    )


def _table(rows: Rows, kind: str = "") -> Markup:
    return table(rows[0], [[_heading(row[0]), *row[1:]] for row in rows[1:]], kind=kind)


def _heading(words: str) -> Markup:
    """Of a row, with its colour in the charts if it has one."""
    colours = (figures.COLOURS[who] for who in Who if TITLES[who] == words)
    return joined(*(tag("i", style=f"background:{each}") for each in colours), words)
