"""One athlete alone, for `sideline animate`."""
