"""Try it: the selected play against a live defence, once in 3D or many times over."""
