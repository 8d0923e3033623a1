"""How soccer is televised."""
