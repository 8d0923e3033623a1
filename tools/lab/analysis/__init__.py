"""A match measured against a strategy, from positions and events alone (Otranto 3.1.5)."""
