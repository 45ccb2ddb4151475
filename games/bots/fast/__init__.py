"""A fast model of the engine, for playing rounds out by the thousand, a tile a turn."""
