"""The gaits and clips that every sport uses, as data."""
