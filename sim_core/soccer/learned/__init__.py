"""A soccer team that plays from a learned Behaviour. See docs/learning.md."""
