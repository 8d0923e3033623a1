"""What every measure yields."""

Row = tuple[str, str]  # what was measured, and its figures in words
