"""From a Pose to joint matrices, in the body's frame: x right, y forward, z up, at rest size."""
