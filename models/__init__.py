"""The 3D models, built by code."""
