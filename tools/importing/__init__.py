"""Real matches as Recordings: read, clean, detect the events, film. See docs/real-matches.md."""
