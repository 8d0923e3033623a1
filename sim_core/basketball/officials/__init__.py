"""The referees and the scorer's table: the rules, and the restarts that follow them."""
