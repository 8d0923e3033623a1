"""A line that names the play which the attacking team is running."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.chalkboard.calls import CalledPlay
from game.chalkboard.following import OnShow, on_show
from game.overlays.canvas import RIGHT, Canvas, Style
from game.overlays.strap import Strap
from game.overlays.theme import GOLD, MUTED, PANEL_RADIUS, WHITE, Weight, colour_of
from sim_core.planning.plan import SET_UP
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording

_THEN = " › "
_PADDING = 11.0


@dataclass(frozen=True)
class PlayLine(Strap):
    """With `odds`, the part of the text that is being run stands out from the rest."""

    WIDEST = 530.0
    TYPE_SIZE = 16.0

    odds: str = ""
    running: tuple[int, int] = (0, 0)  # a slice of the text

    def paint(self, scale: float) -> Canvas:
        if not self.odds:
            return super().paint(scale)
        tag = type(self)(self.tag, self.colour, "").paint(scale)
        plain, bold = Style(self.TYPE_SIZE), Style(self.TYPE_SIZE, Weight.BOLD, GOLD)
        x, space = tag.bounds.width + _PADDING / 2, plain.width_of("n n") - plain.width_of("nn")
        tail = bold.width_of(self.odds) + 2 * _PADDING
        parts = self._parts(plain, self.WIDEST - x - tail - 3 * space)
        width = x + sum(plain.width_of(part) + space for part in parts if part) + tail

        canvas, y = Canvas(width, self.HEIGHT, scale), self.HEIGHT / 2
        canvas.backing()
        canvas.box(tag.bounds, (0, 0, 0, 0), PANEL_RADIUS)
        canvas.image.alpha_composite(tag.image)
        for part, colour in zip(parts, (MUTED, WHITE, MUTED), strict=True):
            if part:
                canvas.text(x, y, part, plain._replace(colour=colour))
                x += plain.width_of(part) + space
        canvas.text(width - _PADDING, y, self.odds, bold, RIGHT)
        return canvas

    def _parts(self, style: Style, room: float) -> tuple[str, str, str]:
        """What is done, being run and to come. The middle one has first call on the room."""
        start, stop = self.running
        done, now, to_come = (
            self.text[a:b].strip() for a, b in ((0, start), (start, stop), (stop, None))
        )
        dots = style.width_of("…")
        now = style.fit(now, room - 2 * dots)
        room -= style.width_of(now)
        if done and style.width_of(done) + style.width_of(to_come) > room:
            done = "…"
        return done, now, style.fit(to_come, room - style.width_of(done))


def play_line_at(recording: Recording, moment: Moment, in_detail: bool = False) -> PlayLine | None:
    """From the call until the play ends or the ball is lost. `in_detail` goes with the strategy
    view: it adds the map, the step being run and how likely the play was to be chosen."""
    shown = on_show(recording, moment)
    if shown is None or (shown.leaves is not None and moment.time >= shown.leaves):
        return None
    call, side = shown.tracing.call, shown.tracing.call.side
    start, steps = _name(side.maps, call.map), [_name(side.transitions, s) for s in call.steps]
    text = _THEN.join(filter(None, steps)) or start
    if not text:
        return None
    plain = PlayLine(side.short_name, colour_of(side.shirt), _preamble(call) + text)
    return _detailed(plain, shown) if in_detail else plain


def _detailed(plain: PlayLine, shown: OnShow) -> PlayLine:
    call, side = shown.tracing.call, shown.tracing.call.side
    names = [_step_name(call, step) for step in range(len(call.steps))]
    start = _name(side.maps, call.map)
    if call.is_option or names[:1] == [start]:
        start = ""
    lead = _preamble(call) + (f"{start}: " if start and names else start)
    step = min(max(shown.progress().step, SET_UP if start else 0), len(names) - 1)
    done = lead + "".join(name + _THEN for name in names[:step])
    running = (0, len(lead)) if step == SET_UP else (len(done), len(done) + len(names[step]))
    odds = "Called" if shown.ordered else _percentage(call.probability)
    return PlayLine(plain.tag, plain.colour, lead + _THEN.join(names), odds, running)


def _preamble(call: CalledPlay) -> str:
    """Phase 0 is the default, which goes unsaid."""
    phase = _name(call.side.phases, call.phase) if call.phase else ""
    return (f"{phase} · " if phase else "") + ("Option: " if call.is_option else "")


def _step_name(call: CalledPlay, step: int) -> str:
    return _name(call.side.transitions, call.steps[step]) or f"Step {step + 1}"


def _percentage(probability: float) -> str:
    return f"{min(probability, 1.0):.0%}" if probability >= 0.01 else "<1%"


def _name(names: Sequence[str], index: int) -> str:
    return names[index] if 0 <= index < len(names) else ""
