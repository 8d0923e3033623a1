"""Bodies and balls, for any sport."""
