"""Builds the slow models ahead of time, with no window."""

from models.cache import path_for

_CACHED = ("maple", "athlete", "crowd")


def is_warm() -> bool:
    return all(path_for(name).is_file() for name in _CACHED)


def warm_up() -> None:
    # Imported here, so that `is_warm` does not wait for the meshing libraries.
    from models.arena.fans import fan_pictures
    from models.arena.floor import maple
    from models.athlete.figure import wardrobe

    maple()
    wardrobe()
    fan_pictures()
