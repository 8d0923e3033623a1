"""What is being edited, and every change that can be made to it. Nothing here draws."""
