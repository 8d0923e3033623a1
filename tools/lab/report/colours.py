"""Each team's colour on the page. The style sheet paints with `--team` and `--on-team`."""

from itertools import product

from models.colours import brightness, rgb, shaded
from sim_core.kits import clashes, opposite_of
from sim_core.recording.header import Header, Side
from tools.pages.markup import Markup, joined, tag

# After Okabe and Ito, so that they differ for the colour-blind too.
PALETTE = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#1c2430", "#7b8594")
_BRIGHTEST = 0.72  # that shows on white paper
_GREY = 0.15  # a colour whose channels differ by less has no hue to keep


def colours_of(header: Header) -> tuple[str, str]:
    """The shirts', unless one is white or the two are alike."""
    pairs = product(_choices(header.home), _choices(header.away))
    return next(pair for pair in pairs if not clashes(*pair))


def painted(colour: str) -> str:
    """As an element's style."""
    return f"--team:{colour};--on-team:{opposite_of(colour)}"


def badge(name: str, colour: str) -> Markup:
    return joined(tag("i", style=f"background:{colour}"), name)


def _choices(side: Side) -> list[str]:
    own = (_on_paper(colour) for colour in (side.shirt, side.trim))
    return [*filter(None, own), *PALETTE]


def _on_paper(colour: str) -> str | None:
    channels = rgb(colour)
    if brightness(channels) <= _BRIGHTEST:
        return colour
    if max(channels) - min(channels) < _GREY:
        return None
    darker = shaded(channels, _BRIGHTEST / brightness(channels))
    return "#" + bytes(round(255 * channel) for channel in darker).hex()
