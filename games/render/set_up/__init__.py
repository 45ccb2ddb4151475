"""The home page, and the forms that choose a game."""
