"""Soccer's events from positions alone, after Khaustov's chapter 4. See docs/detection.md."""

from tools.detection.soccer.detector import detect
from tools.detection.soccer.settings import Settings

__all__ = ["Settings", "detect"]
