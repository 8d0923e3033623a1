"""The strategy view: plays in coaches' notation, as plain geometry. Nothing here loads Panda3D."""
