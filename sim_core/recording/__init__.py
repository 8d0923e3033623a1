"""What a match leaves behind: frames, events and intents."""
