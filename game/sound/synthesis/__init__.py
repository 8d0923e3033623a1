"""Every sound, worked out from the physics of its source. Nothing here knows of a match."""
