"""What several screens draw: the side panel, the field, dialogs."""
