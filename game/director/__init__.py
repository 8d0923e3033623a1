"""The automatic director: which camera is on air, what is shown again and what is left out."""
