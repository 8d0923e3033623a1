"""The transition editor: runs, passes and the shot, drawn on the board."""
