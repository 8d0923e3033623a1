"""The match: planning, actions, physics and rules in numba, and the Recording they leave."""
