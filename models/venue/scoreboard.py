"""What the scoreboards show: one picture, with a big screen above and a strip below."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from models.colours import WHITE, Rgb, legible, rgb
from models.lettering import canvas, pixel_of, write
from models.mesh import Array, Mesh
from models.solids import panel
from models.venue.stands import UP
from sim_core.recording.header import Header

_WIDTH, _SCREEN, _GAP, _STRIP = 512, 288, 16, 80  # pixels
_HEIGHT = _SCREEN + _GAP + _STRIP
SCREEN_SHAPE, STRIP_SHAPE = _WIDTH / _SCREEN, _WIDTH / _STRIP  # width over height
_GROUND, _PANEL, _AMBER, _GREY = map(rgb, ("#090c16", "#1a2135", "#ffc42e", "#aab3c8"))
_STRIP_MIDDLE = _HEIGHT - _STRIP / 2


class Reading(NamedTuple):
    scores: tuple[int | str, int | str]
    period: str
    clock: str
    notes: tuple[str, str]  # under each side's score


def blank_picture(header: Header) -> Image.Image:
    """With what never changes: the sides' names, on their colours."""
    picture = canvas(_WIDTH, _HEIGHT, _GROUND)
    draw = ImageDraw.Draw(picture)
    for way, side in ((-1, header.home), (1, header.away)):
        shirt, x = rgb(side.shirt), _WIDTH / 2 + way * 126
        ink: Rgb = legible(rgb(side.trim), shirt)
        draw.rectangle((x - 120, 8, x + 120, 66), pixel_of(shirt))
        draw.rectangle((x - 120, 66, x + 120, 206), pixel_of(_PANEL))
        write(picture, side.name, (x, 37, 222, 26), ink)
        x = _WIDTH / 2 + way * 204
        draw.rectangle((x - 52, _HEIGHT - _STRIP, x + 52, _HEIGHT), pixel_of(shirt))
        write(picture, side.short_name, (x, _STRIP_MIDDLE, 90, 36), ink)
    return picture


def with_scores(blank: Image.Image, reading: Reading) -> Image.Image:
    """With all of the reading but its clock."""
    picture = blank.copy()
    for way, score, note in zip((-1, 1), reading.scores, reading.notes, strict=True):
        write(picture, str(score), (_WIDTH / 2 + way * 126, 124, 210, 84), WHITE)
        write(picture, note, (_WIDTH / 2 + way * 126, 187, 210, 16), _GREY)
        write(picture, str(score), (_WIDTH / 2 + way * 108, _STRIP_MIDDLE, 76, 48), WHITE)
    write(picture, reading.period, (132, 247, 200, 36), WHITE)
    write(picture, reading.period, (_WIDTH / 2, _STRIP_MIDDLE + 25, 116, 16), _GREY)
    return picture


def with_clock(scores: Image.Image, clock: str) -> Image.Image:
    picture = scores.copy()
    write(picture, clock, (382, 247, 220, 54), _AMBER)
    write(picture, clock, (_WIDTH / 2, _STRIP_MIDDLE - 12, 120, 36), _AMBER)
    return picture


def screen(centre: ArrayLike, right: Array) -> Mesh:
    """Upright. `right` is its whole width."""
    face = panel(centre, right, UP * np.linalg.norm(right) / SCREEN_SHAPE)
    return face.having(uv=face["uv"] * (1, _SCREEN / _HEIGHT) + (0, 1 - _SCREEN / _HEIGHT))


def strip(centre: ArrayLike, right: Array) -> Mesh:
    face = panel(centre, right, UP * np.linalg.norm(right) / STRIP_SHAPE)
    return face.having(uv=face["uv"] * (1, _STRIP / _HEIGHT))
