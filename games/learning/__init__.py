"""Learn: a guided first round, lessons, puzzles and a player's own mistakes."""
