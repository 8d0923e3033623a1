"""Learning soccer from recordings. See docs/learning.md."""
