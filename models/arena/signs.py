"""Lettering in the arena: the logos on the floor, and the LED boards."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from models.arena.bowl import RIBBON
from models.arena.seating import TABLE_HALF_LENGTH
from models.colours import WHITE, Livery, Rgb
from models.lettering import canvas, pixel_of, write
from models.mesh import Array, Mesh, joined, unit
from models.solids import box, painted, panel
from models.venue.boards import case_behind, led_board
from models.venue.scoreboard import STRIP_SHAPE, strip
from models.venue.stands import UP, Section
from sim_core.basketball.court import APRON, STANCHION_BEHIND_BASELINE, Court
from sim_core.recording.header import Side

_BOARD_HEIGHT = 0.78  # m
_TABLE_DEPTH, _CASE_DEPTH = 0.7, 0.14  # m
_STRIP_LENGTH = _BOARD_HEIGHT * STRIP_SHAPE


class Sign(NamedTuple):
    mesh: Mesh
    picture: Array  # premultiplied RGBA


def floor_logos(court: Court, home: Side, livery: Livery) -> list[Sign]:
    x, y, across = court.half_length + 0.72, court.half_width + 1.0, 2 * court.circle_radius - 0.2
    baseline = panel((x, 0, 0), (0, -12, 0), (1.2, 0, 0))
    sideline = panel((0, -y, 0), (7, 0, 0), (0, 0.7, 0))
    return [
        Sign(panel((0, 0, 0), (across, 0, 0), (0, across, 0)), _badge(home, livery)),
        Sign(joined([baseline, baseline.turned(math.pi)]), _wordmark(home.name, livery.accent)),
        Sign(sideline, _wordmark("Sideline Arena", WHITE)),
    ]


def padding_badges(court: Court, home: Side, livery: Livery) -> Sign:
    front = court.half_length + STANCHION_BEHIND_BASELINE
    one_end = joined(
        [
            panel((front - 0.005, 0, 0.56), (0, -0.8, 0), (0, 0, 0.8)),
            *(
                panel((front + 0.95, 0.555 * y, 0.56), (-0.8 * y, 0, 0), (0, 0, 0.8))
                for y in (-1, 1)
            ),
        ]
    )
    return Sign(joined([one_end, one_end.turned(math.pi)]), _badge(home, livery))


def courtside_boards(court: Court) -> Mesh:
    """Those that advertise: one at each end, and the two ends of the scorer's table."""
    (left, right), _, near_side, near_side_too, _ = _courtside(court) + np.array((0, 0, 0.04))
    wing = np.array([TABLE_HALF_LENGTH - _STRIP_LENGTH / 2, 0, 0])
    boards = [led_board(near_side, _BOARD_HEIGHT, 2), led_board(near_side_too, _BOARD_HEIGHT, 1)]
    wings = [
        led_board(np.array(feet), _BOARD_HEIGHT / 2, page).moved(UP * _BOARD_HEIGHT / 2 * row)
        for row, page in ((0, 1), (1, 0))
        for feet in ((left, left + wing), (right - wing, right))
    ]
    return joined(boards + wings)


def score_strips(court: Court) -> Mesh:
    """Where the television camera has them in view: on the table, and beside each basket."""
    table, far_side, _, _, far_side_too = _courtside(court)
    middle = UP * (0.04 + _BOARD_HEIGHT / 2)
    return joined(
        strip(feet.mean(axis=0) + middle, _STRIP_LENGTH * unit(feet[1] - feet[0]))
        for feet in (table, far_side, far_side_too)
    )


def ribbon(stands: list[Section]) -> Mesh:
    """The LED board that runs round the front of the upper tier."""
    out, bottom, top = RIBBON
    return joined(
        led_board(section.ends(out, bottom), top - bottom, page)
        for page, section in enumerate(stands)
    )


def board_cases(court: Court) -> Mesh:
    """The scorer's table, and the cases of the boards behind the baselines."""
    cases = []
    for index, feet in enumerate(_courtside(court)):
        depth, height = _CASE_DEPTH if index else _TABLE_DEPTH, _BOARD_HEIGHT + 0.1
        cases.append(case_behind(feet, depth, height, depth / 2 + 0.01, wider=0.1, rounding=0.02))
    y = court.half_width + APRON + 0.4
    screens = [box((x, y, 1.0), (0.42, 0.03, 0.26)) for x in (-4.05, -2.25, -0.45, 1.35, 3.15)]
    return painted(joined(cases + screens), (0.11, 0.11, 0.13), 0.3)


def _courtside(court: Court) -> list[Array]:
    """The left and right feet of each board, the scorer's table first."""
    x, y = court.half_length + APRON, court.half_width + APRON
    table = np.array([(-TABLE_HALF_LENGTH, y, 0), (TABLE_HALF_LENGTH, y, 0)])
    ends = [np.array([(x, left, 0), (x, left - 5, 0)]) for left in (7.0, -2.0)]
    return [table, *ends, *(-board for board in ends)]


def _badge(home: Side, livery: Livery) -> Array:
    """The side's letters across a basketball."""
    size = 1024
    picture = canvas(size, size)
    draw, accent, main = ImageDraw.Draw(picture), pixel_of(livery.accent), pixel_of(livery.main)
    draw.ellipse((12, 12, size - 12, size - 12), outline=accent, width=20)
    ball = canvas(size, size, livery.accent)
    seams = ImageDraw.Draw(ball)
    seams.line((size / 2, 0, size / 2, size), main, 18)
    for x in (-0.36 * size, 0.64 * size):
        seams.ellipse((x, 0.08 * size, x + 0.72 * size, 0.92 * size), outline=main, width=18)
    seams.rectangle((0, 0.335 * size, size, 0.665 * size), main)
    disc = Image.new("L", picture.size)
    ImageDraw.Draw(disc).ellipse((80, 80, size - 80, size - 80), 255)
    picture.paste(ball, mask=disc)
    write(picture, home.short_name, (size / 2, size / 2, 0.78 * size, 0.24 * size), WHITE, 3)
    # Channel by channel, since Pillow would take the alpha as not yet multiplied in.
    return np.dstack([np.asarray(channel.reduce(2)) for channel in picture.split()])


def _wordmark(text: str, ink: Rgb) -> Array:
    picture = canvas(2000, 200)
    write(picture, text, (1000, 100, 1900, 140), ink)
    return np.asarray(picture)
