"""The menu's widgets, a module for each page. They hold no state: that is in `Menu`."""
