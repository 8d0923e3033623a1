"""The measurements behind `sideline bench`."""
