"""The 3D picture: the display, the shaders and the scene that they draw."""
