"""You: a player's name, face, key and devices."""
