"""Basketball events from positions alone."""

from tools.detection.basketball.story import detect

__all__ = ["detect"]
