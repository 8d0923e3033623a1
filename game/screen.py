"""Whether there is a screen, and the size and quality of a picture. Loads no Panda3D."""

import os
import re
import sys

from game.stage.quality import Quality
from sim_core.errors import InputError

Size = tuple[int, int]  # width and height, in pixels

DEFAULT_SIZE: Size = (1280, 720)
SMALLEST_SIDE, LARGEST_SIDE = 64, 8192


def has_display() -> bool:
    """Whether a window can be expected to open."""
    if sys.platform == "win32":
        return True
    if sys.platform == "darwin":
        return "SSH_CONNECTION" not in os.environ
    # Panda3D draws through X11, so Wayland counts only with XWayland, which sets this too.
    return bool(os.environ.get("DISPLAY"))


def parse_size(text: str) -> Size:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not found:
        raise InputError(f"{text!r} is not a size. Give width and height in pixels, as 1280x720.")
    size = int(found[1]), int(found[2])
    check_size(size)
    return size


def check_size(size: Size) -> None:
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in size):
        raise InputError(
            f"A picture cannot be {size[0]}x{size[1]}. "
            f"Give each side from {SMALLEST_SIDE} to {LARGEST_SIDE} pixels."
        )


def parse_quality(name: str) -> Quality:
    if name not in tuple(Quality):
        raise InputError(f"There is no quality {name!r}. Choose from: {', '.join(Quality)}.")
    return Quality(name)
