"""Frames in, poses out."""
