"""Cameras propose views of a Recording. They know nothing of Panda3D."""
