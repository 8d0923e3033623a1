"""What a phase does, in a plain sentence."""

from collections.abc import Iterator

from sim_core.planning.playbook import Allocation
from strategies.basketball import scheme_words
from strategies.basketball.parts import POST, Defence
from strategies.phases import DEFAULT, BasketballPhase, Phase, SoccerPhase
from strategies.soccer.parts import Tactics
from strategies.soccer.words import HIGH, LOW, MEDIUM, VERY_HIGH, VERY_LOW
from tools.designer.model.conditions import BETWEEN, SIGNS, Amount, Row, rows_of, span_of, topics
from tools.designer.model.document import Document
from tools.words import listed

NO_PHASE = "Ordinary play"
SCHEMES = {scheme: it.phrase for scheme, it in scheme_words.SCHEMES.items()}
COVERAGES = {coverage: it.phrase for coverage, it in scheme_words.COVERAGES.items()}
PAIRINGS = {
    Allocation.FIXED: "by role",
    Allocation.GREEDY: "nearest first",
    Allocation.MINIMAL: "by least running",
}
FORMATIONS = {
    "formation": "with the ball",
    "without_ball": "without the ball",
    "five_a_side": "in five-a-side",
}
DIALS = {
    "line": ("deep", "high"),
    "width": ("narrow", "wide"),
    "compactness": ("loose", "compact"),
    "pressing": ("light", "intense"),
    "marking": ("zonal", "man-to-man"),
    "tempo": ("slow", "fast"),
    "directness": ("patient", "direct"),
}
_MOST_NAMED = 4


def levels(dial: str) -> dict[float, str]:
    """The words that a file may use for it."""
    little, much = DIALS[dial]
    words = f"very {little}", little, "medium", much, f"very {much}"
    return dict(zip((VERY_LOW, LOW, MEDIUM, HIGH, VERY_HIGH), words, strict=True))


def sentence(document: Document, name: str, phase: Phase) -> str:
    when, until = (
        listed(_clause(document, row) for row in rows_of(document, name, part))
        for part in ("when", "until")
    )
    deeds = listed(_deeds(phase)) or "play as usual"
    text = f"When {when}, we {deeds}." if when else f"At all times we {deeds}."
    if phase.follows:
        names = (NO_PHASE.lower() if each == DEFAULT else each for each in phase.follows)
        text += f" It can follow only {listed(names, 'or')}."
    return f"{text} It lasts until {until}." if until else text


def _clause(document: Document, row: Row) -> str:
    amount = Amount.of(row.value)
    if row.topic == "margin" and (words := _standing(amount)):
        return words
    unit = " s" if row.topic.endswith("clock") and ":" not in row.value else ""
    sign = "" if amount.sign == "=" else SIGNS[amount.sign]
    second = f" and {amount.second}" if amount.sign == BETWEEN else ""
    return topics(document.sport)[row.topic].clause.format(
        amount=f"{sign} {amount.first}{second}{unit}".strip(),
        shirt=row.shirt,
        no="" if row.is_true else " not",
    )


def _standing(amount: Amount) -> str:
    """A margin as a coach says it, where he has a way to."""
    if amount.sign == BETWEEN or not (span := span_of(amount.first)):
        return ""
    if span.low == 0:
        words = {"=": "level", ">": "ahead", "<": "behind", ">=": "not behind", "<=": "not ahead"}
        return f"we are {words[amount.sign]}"
    side, further = ("ahead", ">") if span.low > 0 else ("behind", "<")
    gap = f"{abs(span.low):g}"
    return {
        "=": f"we are {gap} {side}",
        further: f"we are more than {gap} {side}",
        f"{further}=": f"we are {gap} or more {side}",
    }.get(amount.sign) or f"we are {'no more' if '=' in amount.sign else 'less'} than {gap} {side}"


def _deeds(phase: Phase) -> Iterator[str]:
    if isinstance(phase, BasketballPhase):
        yield from _defending(phase.defence)
    elif isinstance(phase, SoccerPhase):
        yield from _tactics(phase.tactics)
    if phase.plays is not None:
        yield f"call only plays through {_some(phase.plays)}" if phase.plays else "call no plays"
    if phase.without:
        yield f"leave out plays through {_some(phase.without)}"


def _defending(defence: Defence) -> Iterator[str]:
    given = defence.model_fields_set
    if "scheme" in given:
        yield f"play {SCHEMES[defence.scheme]}"
    if "screens" in given:
        yield f"{COVERAGES[defence.screens]} on screens"
    if "double" in given:
        men = ("the post" if man == POST else f"No. {man}" for man in defence.double)
        yield f"double {listed(men) or 'nobody'}"
    if "allocation" in given:
        yield f"match up {PAIRINGS[defence.allocation]}"


def _tactics(tactics: Tactics) -> Iterator[str]:
    given = tactics.model_fields_set
    for key, words in FORMATIONS.items():
        if key in given:
            shape = getattr(tactics, key)
            yield f"play {shape if isinstance(shape, str) else 'a drawn shape'} {words}"
    dials = ((key, getattr(tactics, key)) for key in DIALS if key in given)
    if changes := [f"{key} to {levels(key).get(level, f'{level:.0%}')}" for key, level in dials]:
        yield f"set our {listed(changes)}"


def _some(names: tuple[str, ...]) -> str:
    if len(names) > _MOST_NAMED:
        names = (*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} others")
    return listed(names, "or")
