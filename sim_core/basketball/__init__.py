"""Basketball: the court, the players' actions, the ball's flight and the rules."""
