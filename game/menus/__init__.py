"""The menu. `pages/` draws it; the rest is its model, which needs neither ImGui nor a window."""
