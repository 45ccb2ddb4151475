"""How to play, and a table's rules in sentences."""
