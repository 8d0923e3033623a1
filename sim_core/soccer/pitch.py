"""The pitch and its goals, in metres. Lines belong to the areas that they bound."""

from sim_core.kernel import kernel
from sim_core.recording.header import Lines
from sim_core.records import Record, filled

BALL_RADIUS = 0.11
LINE_WIDTH = 0.12
POST_RADIUS = 0.06
CORNER_ARC = 1.0
HALF_LENGTH, HALF_WIDTH = 52.5, 34.0  # of a full pitch


class Pitch(Record):
    """The defaults are a full pitch's."""

    half_length: float = HALF_LENGTH
    half_width: float = HALF_WIDTH
    goal_half_width: float = 3.66  # to the inside of a post
    goal_height: float = 2.44  # to the underside of the bar
    goal_depth: float = 2.0  # the net is a box
    box_depth: float = 16.5  # the penalty area
    box_half_width: float = 20.16
    goal_area_depth: float = 5.5
    goal_area_half_width: float = 9.16
    penalty_distance: float = 11.0
    circle_radius: float = 9.15  # also how far opponents stand from a restart
    run_off: float = 4.5  # from the lines to the advertising boards, which stop a low ball


def pitch_for(rules: str, lines: Lines | None = None) -> Pitch:
    """`lines` are those of a real match."""
    pitch = _regulation_pitch(rules)
    if lines:
        pitch.half_length, pitch.half_width = lines.length / 2, lines.width / 2
        pitch.goal_half_width = (lines.goal_width or 2 * pitch.goal_half_width) / 2
        pitch.goal_height = lines.goal_height or pitch.goal_height
        pitch.box_depth = lines.box_depth or pitch.box_depth
        pitch.box_half_width = (lines.box_width or 2 * pitch.box_half_width) / 2
        pitch.circle_radius = lines.circle_radius or pitch.circle_radius
    return pitch


def _regulation_pitch(rules: str) -> Pitch:
    if rules == "ifab":
        return filled(Pitch)
    return filled(
        Pitch,
        half_length=21.0,
        half_width=13.0,
        goal_half_width=1.83,
        goal_height=2.0,
        goal_depth=1.2,
        box_depth=6.5,
        box_half_width=7.5,
        goal_area_depth=2.5,
        goal_area_half_width=3.8,
        penalty_distance=6.5,
        circle_radius=4.0,
        run_off=3.0,
    )


@kernel
def in_box(pitch: Pitch, x: float, y: float) -> bool:
    """Whether (x, y) is in the penalty area at +x."""
    return x >= pitch.half_length - pitch.box_depth and abs(y) <= pitch.box_half_width


@kernel
def inside_by(pitch: Pitch, x: float, y: float) -> float:
    """How far (x, y) is inside the nearest boundary line; negative when off the pitch."""
    return min(pitch.half_length - abs(x), pitch.half_width - abs(y))
