"""A comparison's page, from top to bottom."""

from functools import partial

from tools.lab.findings import Comparison, Entrant, Figure, Pairing
from tools.lab.play_table import FEWEST_USES
from tools.lab.report import plays
from tools.lab.report.colours import PALETTE, badge, painted
from tools.lab.report.layout import note, page, rules_in_words
from tools.lab.report.ranges import Scale, about_zero, ends_of, histogram, told, whisker
from tools.lab.wording import FEWEST_MATCHES, digits_of, watch_command
from tools.pages.markup import Markup, joined, tag
from tools.pages.page import headlines, section, table
from tools.scoresheet import rates_of
from tools.scoresheet.layout import UNKNOWN, label_of
from tools.words import counted

_MIXTURE = """How often to pick each strategy, against an opponent who knows these shares but not
the day's pick. It rests on the measured results, and shifts with them."""
_MATRIX = """The row's margin over the column, with its 95% interval. A cell has the winner's colour
where the difference is real."""
_NAMED = f"""A play is named the best or the worst only with {FEWEST_USES} uses, and when its
interval, net of breaks conceded, is clear of the team's mean."""
_EVEN = Scale(0.0, 1.0, 0.5)  # for a win rate


def comparison_page(comparison: Comparison) -> str:
    names = [entrant.name for entrant in comparison.entrants]
    if len(names) == 2:
        title, results = " v ".join(names), _duel(comparison, comparison.pairings[0])
    else:
        title, results = f"A round robin of {len(names)} strategies", _round_robin(comparison)
    sections = *results, _mixture(comparison), _box_scores(comparison), _plays(comparison)
    return page(title, _banner(comparison, title), sections)


def _banner(comparison: Comparison, title: str) -> Markup:
    rules = rules_in_words(comparison.sport, comparison.rules, comparison.minutes)
    matches = sum(pairing.matches for pairing in comparison.pairings)
    played = counted(matches, "simulated match", "simulated matches")
    return tag(
        "div",
        tag("p", rules, kind="kicker"),
        tag("h1", title),
        tag("p", f"{played}, from seed {comparison.seed}"),
    )


def _duel(comparison: Comparison, pairing: Pairing) -> list[Markup]:
    first, second = (comparison.entrants[at] for at in (pairing.first, pairing.second))
    form, digits = _margin_form(comparison), digits_of(comparison.sport)
    cards = (
        (f"{pairing.win_rate.value:.0%}", f"{first.name}'s win rate. A draw is half a win."),
        (format(pairing.margin.value, form), f"its margin, in {comparison.unit} a match"),
        (_record(comparison, pairing), f"its {_record_words(comparison)}"),
        (f"{first.scored:.{digits}f}–{second.scored:.{digits}f}", "the mean score"),
    )
    verdict = tag("p", pairing.verdict, kind="verdict")
    return [
        headlines(cards),
        section("Verdict", "", verdict, _intervals(comparison, pairing)),
        section("Margins", _spread_words(comparison), _spread(comparison, pairing)),
    ]


def _round_robin(comparison: Comparison) -> list[Markup]:
    def card(pairing: Pairing) -> Markup:
        names = " v ".join(comparison.entrants[at].name for at in (pairing.first, pairing.second))
        charts = _intervals(comparison, pairing), _spread(comparison, pairing)
        return tag("div", tag("h3", names), note(pairing.verdict), *charts)

    pairings = tag("div", *map(card, comparison.pairings), kind="pair")
    return [
        section("Table", "Means of a match. Bars are 95% intervals.", _standings(comparison)),
        section("Head to head", _MATRIX, _matrix(comparison)),
        section("Verdicts", _spread_words(comparison), pairings, kind="long"),
    ]


def _intervals(comparison: Comparison, pairing: Pairing) -> Markup:
    margins = about_zero(each.margin for each in comparison.pairings)
    measures = (
        ("Win rate", pairing.win_rate, ".0%", _EVEN),
        ("Margin", pairing.margin, _margin_form(comparison), margins),
    )
    rows = (
        tag("div", tag("span", f"{name} ", told(figure, form)), whisker(figure, scale))
        for name, figure, form, scale in measures
    )
    first = comparison.entrants[pairing.first].name
    words = note(f"For {first}, with 95% intervals. The line marks an even contest.")
    return tag("div", *rows, words, kind="intervals", style=painted(_colour(pairing.first)))


def _spread_words(comparison: Comparison) -> str:
    return f"Columns count the matches that ended with each margin, in {comparison.unit}."


def _spread(comparison: Comparison, pairing: Pairing) -> Markup:
    results = (pairing.second, pairing.losses), (pairing.first, pairing.wins)
    key = (tag("span", _badge(comparison, at), f" won {count:,}") for at, count in results)
    chart = histogram(pairing.margins, _colour(pairing.first), _colour(pairing.second))
    return joined(chart, tag("p", *key, kind="key ends"))


def _standings(comparison: Comparison) -> Markup:
    scale, digits = about_zero(it.margin for it in comparison.entrants), digits_of(comparison.sport)
    rows = []
    for at in comparison.standings:
        it = comparison.entrants[at]
        scores = (f"{score:.{digits}f}" for score in (it.scored, it.conceded))
        bar = tag("span", whisker(it.margin, scale), style=painted(_colour(at)))
        margin = told(it.margin, _margin_form(comparison))
        rows.append([_badge(comparison, at), _record(comparison, it), *scores, margin, bar])
    record = "W–D–L" if comparison.sport == "soccer" else "W–L"
    return table(["", record, "For", "Against", "Margin", ""], rows)


def _matrix(comparison: Comparison) -> Markup:
    margins, winners = {}, {}
    for pairing in comparison.pairings:
        margins[pairing.first, pairing.second] = pairing.margin
        margins[pairing.second, pairing.first] = _reversed(pairing.margin)
        winners[frozenset((pairing.first, pairing.second))] = _winner(pairing)

    def cell(row: int, column: int) -> str:
        if (margin := margins.get((row, column))) is None:
            return ""
        winner, form = winners[frozenset((row, column))], _margin_form(comparison)
        style = "" if winner is None else painted(_colour(winner))
        words = tag("b", format(margin.value, form)), tag("small", ends_of(margin, form))
        return tag("span", *words, kind="real" if style else "", style=style)

    order = comparison.standings
    rows = ([_badge(comparison, row), *(cell(row, column) for column in order)] for row in order)
    return table(["", *(_badge(comparison, at) for at in order)], rows, kind="matrix")


def _winner(pairing: Pairing) -> int | None:
    """As the verdict has it."""
    if pairing.margin.interval is None or pairing.matches < FEWEST_MATCHES:
        return None
    low, high = pairing.margin.interval
    return pairing.first if low > 0 else pairing.second if high < 0 else None


def _reversed(margin: Figure) -> Figure:
    ends = margin.interval and (-margin.interval[1], -margin.interval[0])
    return Figure(value=-margin.value, interval=ends)


def _mixture(comparison: Comparison) -> Markup:
    shares = [(at, comparison.entrants[at].mixture) for at in comparison.standings]
    bar = (tag("span", style=f"{painted(_colour(at))};flex:{share:.4f}") for at, share in shares)
    key = (tag("span", _badge(comparison, at), tag("b", f" {share:.0%}")) for at, share in shares)
    content = tag("div", *bar, kind="mixture"), tag("p", *key, kind="key")
    return section("Best mixture", _MIXTURE, *content)


def _box_scores(comparison: Comparison) -> Markup:
    totals = [entrant.totals for entrant in comparison.entrants]
    rows = [
        [label_of(name), *(f"{it[name]:.2f}" if name in it else UNKNOWN for it in totals)]
        for name in dict.fromkeys(name for it in totals for name in it)
    ]
    for name, (made, tried) in rates_of(comparison.sport).items():
        rates = (
            f"{it.get(made, 0) / it[tried]:.1%}" if it.get(tried) else UNKNOWN for it in totals
        )
        rows.append([f"{label_of(name)},\N{NO-BREAK SPACE}%", *rates])
    head = ["A match", *(_badge(comparison, at) for at in range(len(totals)))]
    return section("Mean box scores", "", table(head, rows, kind="means"))


def _plays(comparison: Comparison) -> Markup:
    longest = plays.longest_for(play for it in comparison.entrants for play in it.plays)
    listing = plays.PlayList(comparison.sport, longest, partial(watch_command, comparison))
    lists = (
        tag(
            "div",
            tag("h3", it.name),
            listing.of(it.plays, it.best_play, it.worst_play),
            style=painted(_colour(at)),
        )
        for at, it in enumerate(comparison.entrants)
    )
    return section("Plays", f"{plays.explanation(comparison.sport)} {_NAMED}", *lists, kind="long")


def _record(comparison: Comparison, results: Pairing | Entrant) -> str:
    draws = [results.draws] if comparison.sport == "soccer" else []
    return "–".join(map(str, (results.wins, *draws, results.losses)))


def _record_words(comparison: Comparison) -> str:
    return "wins, draws and losses" if comparison.sport == "soccer" else "wins and losses"


def _margin_form(comparison: Comparison) -> str:
    return f"+z.{digits_of(comparison.sport)}f"


def _badge(comparison: Comparison, place: int) -> Markup:
    return badge(comparison.entrants[place].name, _colour(place))


def _colour(place: int) -> str:
    return PALETTE[place % len(PALETTE)]
