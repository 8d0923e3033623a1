"""The sound of a match: synthesised, cued from the recording, mixed and played."""
