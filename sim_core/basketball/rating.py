"""What a player is made of, as the simulation reads it."""

from sim_core.records import Record


class Rating(Record):
    """Skills run from 0 to 1, where 0.5 is an average professional."""

    height: float  # m
    left_handed: bool
    number: int  # on his shirt
    minutes: float  # the share of a game that his coach means him to play
    guards: int  # the shirt number of the opponent he is matched with, or NOBODY
    speed: float
    stamina: float
    inside: float  # finishing near the rim
    mid_range: float
    three: float
    free_throw: float
    passing: float
    handling: float
    defence: float
    rebounding: float
