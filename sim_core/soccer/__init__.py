"""Soccer: the pitch, the players' decisions and actions, the ball's flight and the laws."""
