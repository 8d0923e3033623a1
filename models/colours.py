"""Colours as a screen shows them: red, green and blue from 0 to 1. Shaders make them linear."""

from typing import NamedTuple

from sim_core.recording.header import Side

Rgb = tuple[float, float, float]

WHITE: Rgb = (0.95, 0.95, 0.94)
BLACK: Rgb = (0.07, 0.07, 0.08)
_LEGIBLE = 0.25  # the difference in brightness at which lettering can be read
_LIGHT = 0.55  # the brightness from which a colour takes dark ink
_DARKER, _BRIGHTEST = 0.82, 0.42  # of an arena's paint: against the kit's brightness, and at most


class Livery(NamedTuple):
    """The home side's colours, as the arena wears them."""

    main: Rgb  # dark enough to carry white lines and lettering
    accent: Rgb  # stands out against `main`


def rgb(code: str) -> Rgb:
    """From "#rrggbb"."""
    red, green, blue = bytes.fromhex(code[1:])
    return (red / 255, green / 255, blue / 255)


def brightness(colour: Rgb) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def shaded(colour: Rgb, factor: float) -> Rgb:
    return (colour[0] * factor, colour[1] * factor, colour[2] * factor)


def legible(ink: Rgb, ground: Rgb) -> Rgb:
    """`ink` if it can be read on `ground`, or else white or black."""
    if abs(brightness(ink) - brightness(ground)) >= _LEGIBLE:
        return ink
    return WHITE if brightness(ground) < _LIGHT else BLACK


def livery_of(side: Side) -> Livery:
    main, accent = rgb(side.shirt), rgb(side.trim)
    if brightness(main) > _LIGHT and brightness(accent) < brightness(main):
        main, accent = accent, main
    # A little darker than the kit, so that a player does not vanish in the lane.
    main = shaded(main, min(_DARKER, _BRIGHTEST / max(brightness(main), 1e-3)))
    return Livery(main, legible(accent, main))
