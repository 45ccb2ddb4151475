"""Games as text: the notation of an action, and the record of a whole game."""
