"""Everything that goes over one frame's picture: chosen, placed and faded, without Panda3D."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.cameras.camera import View
from game.cameras.picking import player_at
from game.overlays.control_bar import CameraPicker, ControlBar
from game.overlays.fades import Fades, seconds_between, thinned
from game.overlays.feed import PlayByPlay
from game.overlays.graphic import Place, placed
from game.overlays.layout import Hung, Layout, Request
from game.overlays.line_up import LineUp, Seat
from game.overlays.name_tags import Tagger, on_the_ball
from game.overlays.panels.side_panel import SidePanel
from game.overlays.play_line import PlayLine
from game.overlays.projection import pixel_of
from game.overlays.radar import Dots, Plotter, Radar
from game.overlays.replay import Wipe, Wiper, Wordmark
from game.overlays.theme import accents
from game.overlays.timeline import Timeline
from game.overlays.tip import Tip
from game.screen import DEFAULT_SIZE
from game.settings import Settings
from game.showing import Showing
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording

_SEE_THROUGH = (Radar, PlayByPlay, SidePanel, PlayLine)  # when the ball is in play behind them


class Composition(NamedTuple):
    graphics: Sequence[Hung]
    leaving: Sequence[Hung] = ()  # still fading away
    tags: Sequence[Hung] = ()
    dots: Dots | None = None  # on the radar
    wipe: Wipe | None = None
    wordmark: Hung | None = None  # on the wipe


class Composer:
    def __init__(self, recording: Recording, settings: Settings) -> None:
        self._recording, self._settings = recording, settings
        self._line_up, self._layout = LineUp(recording, settings), Layout(DEFAULT_SIZE, 1.0)
        self._tagger = Tagger(recording.header, settings.graphics)
        self._plotter = Plotter(recording.header)
        self._fades, self._wiper = Fades(), Wiper()
        self._showing: Showing | None = None  # of the last frame
        self._graphics: Sequence[Hung] = ()

    def compose(self, showing: Showing, moment: Moment, view: View, seat: Seat) -> Composition:
        """`moment` and `view` are the picture's."""
        if (self._layout.size, self._layout.ui_scale) != (seat.size, self._settings.ui_scale):
            self._layout, self._showing = Layout(seat.size, self._settings.ui_scale), None
        elapsed, self._showing = seconds_between(self._showing, showing), showing
        wanted = self._layout.arrange(self._requests(showing, moment, seat))
        answers = {Tip, *map(type, seat.controls), Timeline}
        shown, leaving = self._fades.apply(wanted, elapsed, answers)
        self._graphics = _clear_of_the_ball(shown, moment, view, seat) if showing.rate else shown

        everything = (*self._graphics, *leaving)
        radar = next((hung for hung in everything if hung.slot is Radar), None)
        dots = self._plotter.dots(radar, moment, seat.followed) if radar else None
        tags = self._tags(showing, (moment, view), seat, everything)
        phase = self._wiper.phase(showing, elapsed)
        wipe = None if phase is None else Wipe(phase, accents(self._recording.header))
        wordmark = self._wordmark(wipe) if wipe else None
        return Composition(self._graphics, leaving, tags, dots, wipe, wordmark)

    def _requests(self, showing: Showing, moment: Moment, seat: Seat) -> list[Request]:
        essentials, extras = self._line_up.at(showing, moment, seat, self._layout.width)
        return [*essentials, *self._tips(showing, seat), *extras]

    def _tips(self, showing: Showing, seat: Seat) -> Iterator[Request]:
        bar = seat.control(ControlBar)
        if bar and not seat.control(CameraPicker) and (found := bar.tip()):
            yield Request(*found, firm=True)
            return
        hung = self._under(seat.pointer)
        if not (bar and seat.pointer and hung and hung.slot is Timeline):
            return
        if tip := self._line_up.timekeeper.tip(hung, seat.pointer, showing.playhead):
            yield Request(tip, Place(seat.pointer[0] / seat.size[0], 1.0, centred=True))

    def _tags(
        self, showing: Showing, picture: tuple[Moment, View], seat: Seat, others: Sequence[Hung]
    ) -> list[Hung]:
        if not self._settings.graphics.name_tags:
            return []
        (moment, view), header, pointed = picture, self._recording.header, None
        if seat.pointer and seat.control(ControlBar) and not self._under(seat.pointer):
            pointed = player_at(seat.pointer, seat.size, view, header, moment.bodies)
        opacities = {body: 1.0 for body in (pointed, seat.followed) if body is not None}
        for body, opacity in on_the_ball(self._recording, moment.time, not showing.rate).items():
            opacities.setdefault(body, opacity)
        return self._tagger.hang(opacities, pointed, picture, self._layout, others)

    def _under(self, pointer: tuple[float, float] | None) -> Hung | None:
        return next((h for h in self._graphics if pointer and h.rect.contains(*pointer)), None)

    def _wordmark(self, wipe: Wipe) -> Hung:
        layout, wordmark = self._layout, Wordmark()
        canvas = layout.easel.canvas(Wordmark, wordmark, layout.scale)
        rect = placed(canvas, Place(wipe.middle, 0.5, centred=True), layout.size)
        return Hung(Wordmark, wordmark, canvas, rect)


def _clear_of_the_ball(shown: list[Hung], moment: Moment, view: View, seat: Seat) -> list[Hung]:
    """A panel that he has turned to stays as it is: he is reading it."""
    if not (moment.match.live and (ball := pixel_of(moment.ball.tolist(), view, seat.size))):
        return shown
    thin = set(_SEE_THROUGH) - set(map(type, seat.controls))
    return [thinned(hung, ball) if hung.slot in thin else hung for hung in shown]
