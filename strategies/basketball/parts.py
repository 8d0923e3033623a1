"""A basketball strategy's players and defence, key by key."""

from sim_core.planning.playbook import Allocation
from strategies.parts import Part, Player
from strategies.values import AllocationWord, Hand, HandWord, RoleKey, Share


class Skills(Part):
    """0.5 is an average professional."""

    speed: Share = 0.5
    stamina: Share = 0.5
    inside: Share = 0.5
    mid_range: Share = 0.5
    three: Share = 0.5
    free_throw: Share = 0.5
    passing: Share = 0.5
    handling: Share = 0.5
    defence: Share = 0.5
    rebounding: Share = 0.5


PlayerKey = RoleKey


class BasketballPlayer(Player):
    hand: HandWord = Hand.RIGHT
    skills: Skills = Skills()


class Rotation(Part):
    """Who plays, and for how long."""


class Defence(Part):
    table: str = "man-to-man"  # a bundled name, or a path from the strategy's folder
    allocation: AllocationWord = Allocation.MINIMAL
