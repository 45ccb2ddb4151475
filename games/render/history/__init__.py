"""Past games, statistics and score sheets."""
