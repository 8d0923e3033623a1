"""The coach's bench: tiredness, changes, time-outs, and plans for the score and the clock."""
