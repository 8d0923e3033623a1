"""What makes tracked positions fit to be posed: they are too rough for a boot to meet a ball."""
