"""Basketball's state, from a Scene."""
