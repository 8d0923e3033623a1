"""Trying one play in the real engine, from a staged situation, and counting how it ends."""
