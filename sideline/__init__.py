"""Sideline's public Python API."""
