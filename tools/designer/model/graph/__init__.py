"""The graph of maps and transitions: its edits, and where everything in it is shown."""
