"""SportVU, the NBA's tracking of 2013 to 2016: a whole game's events, or one event by itself."""
