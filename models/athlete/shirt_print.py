"""The lettering on a shirt: the front in the left half of a picture, the back in the right."""

import numpy as np

from models.athlete.looks import Kit
from models.colours import WHITE, legible
from models.lettering import canvas, write
from models.mesh import Array
from sim_core.recording.frames import HOME, OFFICIALS
from sim_core.recording.header import Header, Person
from sim_core.recording.nameless import is_nameless

PRINT_TOP = 1.68  # m: the height on the body of the picture's top edge
PRINT_SIZE = 0.44  # m: the width and the height of each half
PRINT_PIXELS = 512  # its height
_NARROWEST = 1.7  # a letter's height over its width: a long name is set smaller, not just squeezed
_SPONSORS = ("Kestrel", "Oakline")  # of the home side and the away side


def shirt_print(person: Person, header: Header, kit: Kit, pixels: int = PRINT_PIXELS) -> Array:
    """Premultiplied RGBA."""
    picture = canvas(2 * pixels, pixels)
    scale = pixels / PRINT_SIZE

    is_referee = person.team == OFFICIALS
    ink = WHITE if kit.striped else legible(kit.trim, kit.top)
    edging = legible(WHITE, ink)

    def letter(text: str, back: bool, z: float, width: float, height: float, edge: float) -> None:
        height = min(height, max(_NARROWEST * width / max(len(text), 1), height / 2))
        box = (pixels * (0.5 + back), (PRINT_TOP - z) * scale, width * scale, height * scale)
        if edge:
            write(picture, text, box, edging, edge * scale)
        write(picture, text, box, ink)

    number, name = str(person.number), "" if is_nameless(person) else _last_word(person.name)
    if header.sport == "soccer":
        letter("Fair play" if is_referee else _SPONSORS[person.team], False, 1.42, 0.25, 0.046, 0)
        if not is_referee:
            letter(number, False, 1.53, 0.08, 0.056, 0)
            letter(name, True, 1.585, 0.27, 0.044, 0)
            letter(number, True, 1.415, 0.27, 0.23, 0)
        return np.asarray(picture)
    if is_referee:
        letter(number, True, 1.49, 0.2, 0.11, 0.022)
        return np.asarray(picture)
    side = header.home if person.team == HOME else header.away
    letter(_last_word(side.name), False, 1.492, 0.245, 0.054, 0.003)
    letter(number, False, 1.372, 0.2, 0.125, 0.005)
    letter(name, True, 1.575, 0.24, 0.040, 0)
    letter(number, True, 1.428, 0.25, 0.19, 0.006)
    return np.asarray(picture)


def _last_word(name: str) -> str:
    words = [word for word in name.split() if word.rstrip(".") not in ("Jr", "Sr", "II", "III")]
    return words[-1] if words else name
