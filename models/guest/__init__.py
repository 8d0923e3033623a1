"""A user's glTF humanoid, as meshes that can stand in for the athlete."""
