"""A round's result and a game's end."""
