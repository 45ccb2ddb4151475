"""Players and their devices: identifying, linking and forgetting them."""
