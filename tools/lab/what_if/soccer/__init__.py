"""Soccer's state, from a Scene."""
