"""Builds the slow models ahead of time, with no window."""

from models.athlete.figure import HAIRSTYLES, wardrobe
from models.athlete.looks import Outfit
from models.cache import path_for
from sim_core.kernel_cache import is_compiled

_OUTFITS = {
    "basketball": (Outfit.BASKETBALL, Outfit.SHIRT_AND_TROUSERS),
    "soccer": (Outfit.SOCCER, Outfit.GOALKEEPER, Outfit.SHIRT_AND_TROUSERS),
}
_SURFACES = {"basketball": "maple", "soccer": "grass"}


def is_warm(sport: str = "basketball") -> bool:
    names = (*_OUTFITS[sport], _SURFACES[sport], HAIRSTYLES, "crowd")
    return all(path_for(name).is_file() for name in names) and is_compiled("models.venue.bearing")


def warm_up(sport: str = "basketball") -> None:
    # Imported here, so that `is_warm` does not wait for scipy.
    from models.arena.floor import maple
    from models.stadium.grass import grass
    from models.venue import bearing
    from models.venue.fans import fan_pictures

    (grass if sport == "soccer" else maple)()
    for outfit in (*_OUTFITS[sport], None):
        wardrobe(outfit)
    fan_pictures()
    bearing.warm_up()
