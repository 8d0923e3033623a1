"""The graphics over the picture. Only `gallery`, `layer` and `cards` know of Panda3D."""
