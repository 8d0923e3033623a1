"""Phases: the states of a game in which the team plays differently."""
