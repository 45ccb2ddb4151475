"""The only code that changes a game."""
