"""What `import sideline` offers. Panda3D is loaded only by the calls that draw."""
