"""The team without the ball: its scheme, its screen coverage and its help."""
