"""The Test tab: the planner's matching and planning, for players placed by hand (Otranto 6.3)."""
