"""The team with the ball: the coach's plays, and the players' own reads."""
