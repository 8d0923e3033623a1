"""How basketball is televised."""
