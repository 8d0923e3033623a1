"""The graphics that only a basketball broadcast has."""
