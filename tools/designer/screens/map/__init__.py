"""The map editor: where each role stands, and who has the ball."""
