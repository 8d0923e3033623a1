"""What the surface of a figure is made of."""

from enum import IntEnum


class Material(IntEnum):
    """The athlete's shader is compiled for each, and paints it with `paint_NAME`."""

    SKIN = 0
    HEAD = 1
    HAIR = 2
    JERSEY = 3
    SHIRT = 4
    SHORTS = 5
    TROUSERS = 6
    SOCK = 7
    SHOE = 8
    SOCCER_SHIRT = 9
    SOCCER_SHORTS = 10
    LONG_SOCK = 11
    BOOT = 12
    GLOVE = 13
    FLAG = 14
    HAND = 15


FLESH = (Material.SKIN, Material.HEAD, Material.HAND)
