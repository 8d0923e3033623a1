"""Fits the forward gaits to motion capture: `python -m tools.gaits FOLDER`."""
