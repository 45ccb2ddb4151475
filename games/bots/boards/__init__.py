"""What the bots know of each board."""
