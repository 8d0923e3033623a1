"""Soccer learned by observation: Khaustov's acting graph. See docs/learning.md."""
