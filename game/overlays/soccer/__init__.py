"""The graphics that only a soccer broadcast has."""
