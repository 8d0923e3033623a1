"""Statistics on screen: the side panels, the summaries, and the desk that chooses among them."""
