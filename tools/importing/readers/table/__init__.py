"""Sideline's own tracking and events tables, as CSV or Parquet. See docs/real-matches.md."""

from tools.importing.readers.table.positions import read, recognises

__all__ = ["read", "recognises"]
