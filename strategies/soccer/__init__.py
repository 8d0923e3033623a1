"""The keys that only soccer strategies have, and what becomes of them."""
