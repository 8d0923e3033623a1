"""The graphics over the picture. All but `layer` paint images and know nothing of Panda3D."""
