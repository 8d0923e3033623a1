"""Events from positions alone. See docs/detection.md."""
