"""Where play is heading: presence density maps, after Brogan and Loitière."""
