"""A basketball player who answers to the Pad."""
