"""The strategy lab: which play works, by how much, and what if."""
