"""The timeline along the foot of the picture."""

from game.overlays.match_clock import time_at

__all__ = ["time_at"]
