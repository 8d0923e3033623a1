"""Name tags: on the man with the ball, the man whom the camera follows and the man under the
pointer."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from animation.frames import frame_number
from game.cameras.camera import View
from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.layout import Hung, Layout, is_clear
from game.overlays.names import surname
from game.overlays.projection import pixel_of
from game.overlays.theme import PANEL, Colour, Weight, accents, ink_on
from game.settings import Graphics
from sim_core.basketball.court import NET_DEPTH, RIM_HEIGHT, RIM_RADIUS, court_for
from sim_core.recording.frames import NOBODY, OFFICIALS
from sim_core.recording.header import Header
from sim_core.recording.moment import Moment
from sim_core.recording.nameless import is_nameless
from sim_core.recording.recording import Recording

_HEIGHT, _POINTER, _NUMBER, _PADDING, _LONGEST = 21.0, 5.0, 22.0, 6.0, 170.0
_NAME = Style(15)
_LINGERS, _FADES = 10, 4  # frames: a tag outlasts the touch, so that a one-touch pass has a name
_OVER_HIS_HEAD = 0.2  # m
_HOOP = (RIM_HEIGHT + 0.3, RIM_HEIGHT - NET_DEPTH)  # m
_CLEAR_OF_HIS_FEET = 0.035  # of his height in the picture, and as many points again as _POINTER


@dataclass(frozen=True)
class NameTag:
    number: int
    name: str
    colour: Colour
    below: bool  # him

    def paint(self, scale: float) -> Canvas:
        name = _NAME.fit(self.name, _LONGEST)
        canvas = Canvas(_NUMBER + _NAME.width_of(name) + 2 * _PADDING, _HEIGHT + _POINTER, scale)
        plate = canvas.bounds._replace(y=_POINTER * self.below, height=_HEIGHT)
        (x, y), cell = plate.middle, plate._replace(width=_NUMBER + 2).inset(2)
        base, tip = (_POINTER + 1, 0.0) if self.below else (_HEIGHT - 1, _HEIGHT + _POINTER)
        canvas.polygon([(x - 6, base), (x + 6, base), (x, tip)], PANEL)
        canvas.box(plate, PANEL)
        canvas.box(cell, self.colour, 3)
        digits = Style(14, Weight.BOLD, ink_on(self.colour))
        canvas.text(*cell.middle, str(self.number), digits, CENTRE)
        canvas.text(_NUMBER + _PADDING - 1, y, name, _NAME)
        return canvas


def on_the_ball(recording: Recording, time: float, still: bool) -> dict[int, float]:
    """Who has it or has just had it, the latest first, each with the opacity of his tag."""
    now = frame_number(time) + 1
    holders = recording.frames(now - _LINGERS, now).match["holder"][::-1].tolist()
    held = Counter(holders[:1] if still else holders)
    del held[NOBODY]
    return {body: 1.0 if still else min(frames / _FADES, 1.0) for body, frames in held.items()}


class Tagger:
    """In basketball a tag goes under his feet, where it hides neither the ball nor the rim,
    unless the strategy is drawn there."""

    def __init__(self, header: Header, graphics: Graphics) -> None:
        self._header, self._graphics = header, graphics
        self._surnames = [surname(header, body) for body in range(len(header.cast))]
        self._hoop_x = court_for(header.rules).hoop_x if header.sport == "basketball" else None

    def hang(
        self,
        opacities: Mapping[int, float],
        in_full: int | None,
        picture: tuple[Moment, View],
        layout: Layout,
        others: Sequence[Hung],
    ) -> list[Hung]:
        """One that would touch a hoop or another graphic goes to his other end, or else is left
        out."""
        tags: list[Hung] = []
        hoops = list(self._hoops(picture[1], layout))
        rather_below = self._header.sport == "basketball" and not self._graphics.strategy
        for body, opacity in opacities.items():
            person = self._header.cast[body]
            if person.team == OFFICIALS or not (ends := self._ends_of(body, *picture, layout)):
                continue
            name = person.name if body == in_full else self._surnames[body]
            if is_nameless(person):  # the tag has his number already
                name = (self._header.home, self._header.away)[person.team].short_name
            for below in (rather_below, not rather_below):
                tag = NameTag(person.number, name, accents(self._header)[person.team], below)
                canvas = layout.easel.canvas((body, below), tag, layout.scale)
                (width, height), (x, y) = canvas.image.size, ends[below]
                rect = Rect(round(x - width / 2), round(y if below else y - height), width, height)
                free = is_clear(rect, (*others, *tags)) and not any(map(rect.overlaps, hoops))
                if free and _is_within(rect, layout):
                    tags.append(Hung((body, below), tag, canvas, rect, opacity))
                    break
        return tags

    def _hoops(self, view: View, layout: Layout) -> Iterator[Rect]:
        """Each rim in the picture, with its net and room for a ball above it."""
        for x in (-self._hoop_x, self._hoop_x) if self._hoop_x else ():
            top, foot = (pixel_of((x, 0.0, z), view, layout.size) for z in _HOOP)
            if top and foot:
                height = abs(foot[1] - top[1])
                width = height * 2 * RIM_RADIUS / (_HOOP[0] - _HOOP[1])
                yield Rect(top[0] - width / 2, top[1], width, height)

    def _ends_of(
        self, body: int, moment: Moment, view: View, layout: Layout
    ) -> list[tuple[float, float]]:
        """The pixels over his head and under his feet. Nothing if the camera is at or past him."""
        x, y, z, present = (float(moment.bodies[body][key]) for key in ("x", "y", "z", "present"))
        top = z + self._header.cast[body].height + _OVER_HIS_HEAD
        head, feet = (pixel_of((x, y, height), view, layout.size) for height in (top, 0.0))
        if not (present and head and feet):
            return []
        clear = _CLEAR_OF_HIS_FEET * abs(feet[1] - head[1]) + _POINTER * layout.scale
        return [head, (feet[0], feet[1] + clear)]


def _is_within(rect: Rect, layout: Layout) -> bool:
    width, height = layout.size
    return min(rect.x, rect.y, width - rect.right, height - rect.bottom) >= 0
