"""Refitting the tunables to a real league, after a change to an engine."""
