"""A real pitch with all its markings, though its source tells only the larger ones."""

from sim_core.recording.header import Lines
from sim_core.soccer.pitch import Pitch, pitch_for

_ROOM = 0.9  # of the half or the width, at most, for what must fit inside it
_ARC_SHOWS = 0.75  # the penalty spot is within this share of the circle's radius from the line


def marked_pitch(rules: str, lines: Lines | None) -> Pitch:
    """The goal area and the penalty spot keep their places within the penalty area."""
    pitch, usual = pitch_for(rules, lines), pitch_for(rules)
    if lines is None:
        return pitch
    pitch.circle_radius = min(pitch.circle_radius, _ROOM * pitch.half_width)
    pitch.box_depth = min(pitch.box_depth, _ROOM * pitch.half_length)
    pitch.box_half_width = min(pitch.box_half_width, _ROOM * pitch.half_width)
    deeper = pitch.box_depth / usual.box_depth
    pitch.goal_area_depth = deeper * usual.goal_area_depth
    pitch.penalty_distance = max(
        deeper * usual.penalty_distance, pitch.box_depth - _ARC_SHOWS * pitch.circle_radius
    )
    wider = pitch.box_half_width / usual.box_half_width
    clear_of_the_posts = pitch.goal_half_width + (pitch.box_half_width - pitch.goal_half_width) / 8
    pitch.goal_area_half_width = max(wider * usual.goal_area_half_width, clear_of_the_posts)
    return pitch
