"""A user's own skeletons and clips, fitted to ours."""
