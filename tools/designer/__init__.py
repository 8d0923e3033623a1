"""The strategy designer. `model/` edits a strategy with no window; `screens/` draw it."""
