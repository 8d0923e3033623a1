"""Where a run goes, as a coach would say it."""

from sim_core.soccer.pitch import Pitch
from strategies.sports import SOCCER, Sport

# Metres out from the hoop towards half-court, and to either side of it.
_COURT_SPOTS = {
    0.3 + 0j: "the rim",
    0.6 + 2.8j: "the block",
    0.0 + 4.7j: "the short corner",
    0.0 + 7.1j: "the corner",
    2.3 + 0.6j: "the lane",
    4.2 + 0j: "the free-throw line",
    4.2 + 2.6j: "the elbow",
    2.6 + 4.3j: "the mid-post",
    5.0 + 6.0j: "the wing",
    6.0 + 4.4j: "the wing",
    7.5 + 3.0j: "the slot",
    8.0 + 0j: "the top",
}
_NEAR_A_SPOT = 3.2  # m


def whither(start: complex, end: complex, sport: Sport) -> str:
    """With a space before it, or nothing if there is no word for it."""
    if sport is SOCCER:
        return _on_the_pitch(start, end)
    spot = _court_spot(end, sport)
    if spot is None:
        return " up the court" if end.real - start.real > _NEAR_A_SPOT else ""
    if spot != _court_spot(start, sport):
        return f" to {spot}"
    return f" across to {spot}" if abs(start.imag - end.imag) > _NEAR_A_SPOT else ""


def _court_spot(place: complex, sport: Sport) -> str | None:
    from_hoop = complex(sport.target_x - place.real, abs(place.imag))
    nearest = min(_COURT_SPOTS, key=lambda spot: abs(spot - from_hoop))
    return _COURT_SPOTS[nearest] if abs(nearest - from_hoop) < _NEAR_A_SPOT else None


def _on_the_pitch(start: complex, end: complex) -> str:
    if _is_in_the_box(end) and not _is_in_the_box(start):
        return " into the box"
    way = end - start
    if abs(way.real) > abs(way.imag):
        return " forward" if way.real > 0 else " back"
    if start.imag * end.imag < 0:
        return " across"
    return " wide" if abs(end.imag) > abs(start.imag) else " inside"


def _is_in_the_box(place: complex) -> bool:
    return (
        place.real > Pitch.half_length - Pitch.box_depth and abs(place.imag) < Pitch.box_half_width
    )
