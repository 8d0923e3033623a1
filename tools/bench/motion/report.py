"""A Survey as the rows that `sideline bench motion` prints."""

from collections.abc import Iterator

import numpy as np

from tools.bench.motion.findings import Finding, percentile
from tools.bench.motion.overlaps import THROUGH
from tools.bench.motion.pops import BREAK
from tools.bench.motion.strides import FIGURES, REFERENCES, figures_at
from tools.bench.motion.survey import Survey
from tools.bench.rows import Row

MAX_SLIDE, MAX_SINK, MAX_GAP, MAX_STRETCH = 0.02, 0.01, 0.03, 0.001  # m
MAX_DEVIATIONS = 2.0
MAX_POSING_MS, ATHLETES = 0.5, 25
_POPS = {
    "changes": "at changes of state",
    "seams": "at the seams of stretches",
    "seeks": "after a seek",
    "reverse": "in reverse",
    "elsewhere": "elsewhere",
}


def rows_of(survey: Survey, worst: int) -> Iterator[Row]:
    """Under each measure are its `worst` moments, of those beyond its limit."""
    found, steps = survey.found, survey.slides.steps
    yield "measured", f"the first {survey.seconds:.0f} s"
    yield from _lengths(f"slide in a step, 95% of {len(steps):,}", steps, 95, MAX_SLIDE, worst)
    yield from _lengths("deepest sink", found["sink"], 100, MAX_SINK, worst)
    for kind, gaps in sorted(survey.contacts.items()):
        name = f"gap at a {kind.name.lower()}, 95% of {len(gaps)}"
        yield from _lengths(name, gaps, 95, MAX_GAP, worst)
    yield from _overlaps(found["overlaps"], worst)
    yield from _lengths("longest stretch of a bone", found["stretch"], 100, MAX_STRETCH, worst)
    for measure, where in _POPS.items():
        pops = [each for each in found[measure] if each.size > BREAK]
        yield f"pops {where}", _judged(str(len(pops)), not pops)
        yield from _moments(pops, BREAK, worst)
    least = -percentile(found["backwards"], 100)
    yield "straightest knee or elbow", _judged(f"bent {least:.1f} degrees", least >= 0.0)
    yield from _moments(found["backwards"], 0.0, worst, "degrees")
    yield from _gaits(survey)
    posing = 1000 * ATHLETES * float(np.median(survey.posing_s or [0.0]))
    yield f"posing {ATHLETES} athletes", _judged(f"{posing:.2f} CPU ms", posing < MAX_POSING_MS)


def _judged(figure: str, holds: bool) -> str:
    return figure if holds else f"{figure}  MISSED"


def _lengths(
    name: str, findings: list[Finding], share: float, limit: float, worst: int
) -> Iterator[Row]:
    size = max(percentile(findings, share), 0.0)
    yield name, _judged(f"{100 * size:.2f} cm", size < limit)
    yield from _moments(findings, limit, worst)


def _overlaps(findings: list[Finding], worst: int) -> Iterator[Row]:
    through = sum(each.size > THROUGH for each in findings)
    yield "touches with the ball in a leg", f"{through} of {len(findings)}"
    yield from _moments(findings, THROUGH, worst)


def _moments(findings: list[Finding], limit: float, worst: int, unit: str = "cm") -> Iterator[Row]:
    for size, time, body, what in sorted(findings, reverse=True)[:worst]:
        if size > limit:
            shown = 100 * size if unit == "cm" else size
            yield f"  at {time:.2f} s, body {body}", f"  {what}, {shown:.1f} {unit}"


def _gaits(survey: Survey) -> Iterator[Row]:
    for name, reference in REFERENCES.items():
        figures = figures_at(reference, survey.strides)
        yield f"{name} at {reference.speed:.1f} m/s, scaled", f"{len(figures)} steady strides"
        if not figures:
            continue
        columns = (FIGURES, np.mean(figures, axis=0), reference.means, reference.deviations)
        for figure, ours, real, deviation in zip(*columns, strict=True):
            off = (ours - real) / deviation
            text = f"{ours:.2f} against {real:.2f}, {off:+.1f} deviations"
            yield f"  {figure}", _judged(text, abs(off) < MAX_DEVIATIONS)
