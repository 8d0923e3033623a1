"""The Panda3D program: renderer, playback, cameras and overlays."""
