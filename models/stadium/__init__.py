"""The soccer stadium: grass, markings, goals, stands and sky."""
