"""Playing on from a moment of any match, once to watch or many times for the odds."""
