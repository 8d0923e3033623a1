"""LED boards, and what they show."""

import math

import numpy as np
from PIL import ImageDraw

from models.colours import BLACK, WHITE, Livery, legible, rgb, shaded
from models.lettering import canvas, pixel_of, write
from models.mesh import Array, Mesh
from models.solids import box, panel
from sim_core.recording.header import Side

PAGES = 4
_PAGE = (1024, 160)  # pixels


def led_pages(home: Side, livery: Livery, slogan: str) -> Array:
    """One above another. The boards roll from each to the next."""
    pages = [
        (home.name, livery.accent, shaded(livery.main, 1.15)),
        ("Kestrel Air", WHITE, rgb("#b3202e")),
        (slogan, legible(livery.accent, BLACK), rgb("#11131c")),
        ("Oakline Bank", WHITE, rgb("#23652b")),
    ]
    width, height = _PAGE
    pictures = []
    for text, ink, ground in pages:
        page = canvas(width, height, ground)
        for x in (-40, 4, width - 84, width - 40):
            slash = [(x + 10, height), (x + 32, height), (x + 114, 0), (x + 92, 0)]
            ImageDraw.Draw(page).polygon(slash, pixel_of(shaded(ground, 0.62)))
        write(page, text, (width / 2, height / 2, 0.74 * width, 0.46 * height), ink)
        pictures.append(np.asarray(page))
    return np.vstack(pictures)


def led_board(feet: Array, height: float, page: int) -> Mesh:
    """Texture coordinates count pages: along the board, and from the one on show."""
    (left, right), up = feet, np.array([0, 0, height])
    pages = max(round(np.linalg.norm(right - left) / height * _PAGE[1] / _PAGE[0]), 1)
    face = panel((left + right + up) / 2, right - left, up)
    return face.having(uv=face["uv"] * (pages, 1) + (0, PAGES - 1 - page))


def case_behind(
    feet: Array, depth: float, height: float, set_back: float, wider: float = 0, rounding: float = 0
) -> Mesh:
    """Of a board on those feet. Its middle is `set_back` metres from the board's face."""
    span = feet[1] - feet[0]
    size = (float(np.linalg.norm(span)) + wider, depth, height)
    case = box((0, set_back, height / 2), size, rounding)
    return case.turned(math.atan2(span[1], span[0])).moved(feet[0] + span / 2)
