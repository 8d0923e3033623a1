"""A Tracking as read, made fit to detect events in and to film. See docs/cleaning.md."""

from tools.importing.cleaning.steps import Cleaning, clean

__all__ = ["Cleaning", "clean"]
