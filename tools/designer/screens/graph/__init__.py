"""The graph editor: maps as cards, and transitions as the arrows between them."""
