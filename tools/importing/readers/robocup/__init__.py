"""Logs of RoboCup's simulation leagues: `rcg` for 2D, `replay` and `spark` for 3D."""
