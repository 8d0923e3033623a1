"""What the arena and the stadium share: stands, spectators, lines and LED boards."""
