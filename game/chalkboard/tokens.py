"""What moves with the players: the numbers of their roles, and the defenders' marks."""

from collections.abc import Iterable
from typing import NamedTuple

from game.chalkboard.curves import heading
from game.chalkboard.diagram import Zone
from game.chalkboard.following import OnShow
from game.chalkboard.inks import BLUE, CHALK, GOLD, MARK_PEN, PLACE_PEN, Pen
from game.chalkboard.progress import Progress
from models.colours import Rgb
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header
from sim_core.recording.moment import Moment

# Metres on a basketball court.
_CROSS = 0.3  # from a defender's feet to the tip of each arm of his X
_CLEARANCE = 0.3  # between a line and the feet at either end of it
_DOTS = 0.2
_NEAR = 0.7  # the middle of his ellipse
_FAINT = 0.45  # the strength of a role that has no part in the play


class Tie(NamedTuple):
    """A straight line."""

    start: complex
    end: complex
    pen: Pen
    dash: float  # m, or 0 for a solid one
    strength: float


class Badge(NamedTuple):
    """A role's number: on a disc at its player's feet, or bare in its ellipse."""

    place: complex
    role: int
    colour: Rgb
    strength: float
    on_disc: bool


def places_of(moment: Moment) -> list[complex | None]:
    """By body; None for one who is off the field."""
    rows = moment.bodies[["present", "x", "y"]].tolist()
    return [complex(x, y) if present else None for present, x, y in rows]


def marks(header: Header, moment: Moment, places: list[complex | None], scale: float) -> list[Tie]:
    """An X under each defender who has a man, and dots from it to him."""
    ties, attackers = [], moment.match.possession
    if attackers not in (HOME, AWAY):
        return []
    for person, feet, man in zip(
        header.cast, places, moment.bodies["marking"].tolist(), strict=True
    ):
        if feet is None or person.team != 1 - attackers or not 0 <= man < len(places):
            continue
        if (his := places[man]) is not None and header.cast[man].team == attackers:
            arms = (_CROSS * scale**0.75 * heading(way) for way in (1 + 1j, 1 - 1j))
            ties += [Tie(feet - arm, feet + arm, MARK_PEN, 0.0, 1.0) for arm in arms]
            ties += _dots(feet, his, MARK_PEN, 1.0, scale)
    return ties


def ways_to_places(
    shown: OnShow, progress: Progress, places: list[complex | None], scale: float
) -> list[Tie]:
    """During the set-up, dots from each player to where he starts the play."""
    strength = shown.strength * -progress.stage
    if strength <= 0:
        return []
    body_of, routes = shown.tracing.call.body_of, shown.tracing.diagram.routes
    ways = ((places[body_of[role]], route.at(0.0)) for role, route in routes.items())
    return [
        tie
        for feet, start in ways
        if feet is not None
        for tie in _dots(feet, start, PLACE_PEN, strength, scale)
    ]


def badges(shown: OnShow, moment: Moment, places: list[complex | None]) -> list[Badge]:
    """One for each player. Those who have no part in the play get a faint one."""
    cast, holder, found = shown.tracing.diagram.routes, moment.match.holder, []
    for role, body in shown.tracing.call.body_of.items():
        if (feet := places[body]) is not None:
            strength = shown.strength * (1.0 if role in cast else _FAINT)
            found.append(Badge(feet, role, GOLD if body == holder else CHALK, strength, True))
    return found


def zone_numbers(
    zones: Iterable[Zone], worn: list[Badge], stage: float, scale: float
) -> list[Badge]:
    """Until the second step. One fades as its player comes near with his own badge."""
    worn_by, found = {badge.role: badge for badge in worn}, []
    for zone in zones:
        if not zone.opposing and (his := worn_by.get(zone.role)):
            away = abs(his.place - zone.centre) / (_NEAR * scale) - 1.0
            if (share := min(away, (1.0 - stage) / 2, 1.0)) > 0:
                found.append(Badge(zone.centre, zone.role, BLUE, his.strength * share, False))
    return found


def _dots(start: complex, end: complex, pen: Pen, strength: float, scale: float) -> list[Tie]:
    if abs(end - start) <= 2 * _CLEARANCE * scale:
        return []
    clear = _CLEARANCE * scale * heading(end - start)
    return [Tie(start + clear, end - clear, pen, _DOTS * scale, strength)]
