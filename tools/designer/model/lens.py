"""How the user looks at the field: turned or not, and how closely."""

from dataclasses import dataclass

from strategies.sports import SOCCER, Sport

CLOSEST = 12.0
_SURROUND = {"basketball": 1.6, "soccer": 5.0}  # m beyond the lines, where a free role can be left


@dataclass
class Lens:
    rotated: bool = False  # the team attacks up the screen, and not to the right
    whole: bool | None = None  # or the attacking half; by default, as suits the sport
    zoom: float = 1.0
    shift: complex = 0j  # m from the middle of what it shows

    def shows_whole(self, sport: Sport) -> bool:
        return sport is SOCCER if self.whole is None else self.whole

    def field(self, sport: Sport) -> tuple[complex, complex]:
        """The middle of what is to be fitted in, and its length and width, in metres."""
        surround = _SURROUND[sport.name]
        length = sport.half_length * (2 if self.shows_whole(sport) else 1)
        size = complex(length + 2 * surround, 2 * (sport.half_width + surround))
        return complex(sport.half_length - length / 2), size

    def close_in(self, middle: complex, factor: float, sport: Sport) -> None:
        """With `middle` in the middle of the picture."""
        self.zoom = min(max(self.zoom * factor, 1.0), CLOSEST)
        self.shift = middle - self.field(sport)[0] if self.zoom > 1 else 0j

    def zoom_about(self, place: complex, factor: float, sport: Sport) -> None:
        """`place` stays where it is on the screen. Zooming out ends on the whole view."""
        middle, zoom = self.field(sport)[0], min(max(self.zoom * factor, 1.0), CLOSEST)
        shift = place + (middle + self.shift - place) * self.zoom / zoom - middle
        self.zoom, self.shift = zoom, shift if zoom > 1 else 0j
