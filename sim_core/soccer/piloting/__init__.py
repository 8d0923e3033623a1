"""A soccer player who answers to the Pad."""
