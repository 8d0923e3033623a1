"""How well the athletes of a match move, measured on their skinning matrices alone."""
