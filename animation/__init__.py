"""Frames in, poses out. `animation.animator.Animator` is the way in."""
