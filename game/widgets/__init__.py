"""Dear ImGui in the Panda3D window, in the broadcast's colours. Knows nothing of matches."""
