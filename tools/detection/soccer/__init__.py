"""Soccer events from positions alone."""
