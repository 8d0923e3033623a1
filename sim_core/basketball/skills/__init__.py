"""What a player's hands do: dribble, pass, catch, shoot, steal and block."""
