"""The skinned athlete: body, head, hair and garments."""
