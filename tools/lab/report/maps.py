"""What is plotted on a plan: shots, heat and formations."""

import io
from collections.abc import Iterable

import numpy as np
from PIL import Image

from sim_core.recording.header import Header, Person
from sim_core.statistics.formation import Formation
from sim_core.statistics.heat import CELLS, Heat
from sim_core.statistics.markings import Point
from sim_core.statistics.shots import Outcome, Shot
from tools.lab.report.plans import Plan, path_through
from tools.pages.markup import Markup, embedded, tag
from tools.scoresheet.soccer import who

_FRONT = 0.4  # of the field's length: as much as a chart of an attack shows
_SMALL_FRONT = 0.6  # on a small pitch they shoot from the halfway line
_MARKS = {  # each outcome has its own shape, whatever the colours
    Outcome.SCORED: "M-6,0a6,6 0 1 0 12,0a6,6 0 1 0-12,0",
    Outcome.SAVED: "M-4.5,0a4.5,4.5 0 1 0 9,0a4.5,4.5 0 1 0-9,0",
    Outcome.MISSED: "M-3.5,-3.5l7,7m0,-7l-7,7",
    Outcome.BLOCKED: "M-4,-1.5h8v3h-8z",
}
_HEAT_BANDS = 8
_HEAT_FINER = 10  # pixels a cell
_HEAT_GAMMA = 0.85  # lifts the places that are seldom visited
_HOTTEST = 0.55  # of the team's colour's brightness
_SHIRT_RADIUS = {"soccer": 14.0, "basketball": 24.0}  # in a formation, which is drawn small


def shot_chart(header: Header, shots: Iterable[Shot]) -> Markup:
    plan = Plan(header, _SMALL_FRONT if header.rules == "five" else _FRONT)
    marks = []
    for shot in sorted(shots, key=lambda shot: shot.outcome == Outcome.SCORED):
        words = f"{who(header, shot.player)}: {outcome_word(shot.outcome)}, {shot.metres:.1f} m"
        marks.append(placed(plan.within(shot.x, shot.y), tag("title", words), mark(shot.outcome)))
    return plan.drawn("Where each shot was taken, and what came of it", *marks)


def outcome_word(outcome: Outcome) -> str:
    return outcome.name.lower()


def mark(outcome: Outcome) -> Markup:
    return tag("path", kind=f"shot {outcome_word(outcome)}", d=_MARKS[outcome])


def shot_key(outcomes: list[Outcome]) -> Markup:
    entries = (
        tag("span", tag("svg", mark(it), viewBox="-8 -8 16 16"), f"{count} {outcome_word(it)}")
        for it in _MARKS
        if (count := outcomes.count(it))
    )
    return tag("p", *(entries if outcomes else ["No shots"]), kind="key")


def heat_map(header: Header, heat: Heat, colour: str) -> Markup:
    smooth = heat.smoothed().T[::-1]
    levels = Image.fromarray(((smooth / (smooth.max() or 1.0)) ** _HEAT_GAMMA).astype(np.float32))
    size = CELLS[0] * _HEAT_FINER, CELLS[1] * _HEAT_FINER
    bands = np.asarray(levels.resize(size, Image.Resampling.BICUBIC)) * _HEAT_BANDS
    picture = Image.fromarray(bands.clip(0, _HEAT_BANDS - 1).astype(np.uint8))
    picture.putpalette(_ramp(colour), "RGBA")
    file = io.BytesIO()
    picture.save(file, "png")
    shows = "A heat map, darker where more time was spent"
    return Plan(header).drawn(shows, under=embedded(file.getvalue(), "image/png"))


def _ramp(colour: str) -> bytes:
    """From clear, through the colour, to a darker shade of it."""
    heat = np.linspace(0, 1, _HEAT_BANDS)
    shades = np.outer(np.interp(heat, (0.6, 1), (1, _HOTTEST)), list(bytes.fromhex(colour[1:])))
    opacity = np.interp(heat, (0, 0.85), (0, 235))
    return np.column_stack([shades, opacity]).astype(np.uint8).tobytes()


def formation_map(header: Header, formation: Formation) -> Markup:
    plan = Plan(header, _FRONT if header.sport == "basketball" else None)
    radius = _SHIRT_RADIUS[header.sport]
    spots = {player: (x, y) for player, x, y in formation.positions}
    places = plan.apart(spots, dict.fromkeys(spots, radius))
    lines = "".join(path_through([places[at.player] for at in line]) for line in formation.lines)
    shirts = (shirt(header.cast[player], place, radius) for player, place in places.items())
    return plan.drawn("Mean positions", tag("path", kind="unit", d=lines), *shirts)


def shirt(person: Person, place: Point, radius: float) -> Markup:
    number = tag("text", str(person.number), font_size=1.2 * radius)
    return placed(place, tag("title", person.name), tag("circle", r=radius), number, kind="shirt")


def placed(place: Point, *content: Markup, kind: str = "") -> Markup:
    return tag("g", *content, kind=kind, transform="translate({:.1f} {:.1f})".format(*place))
