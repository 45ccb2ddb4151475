"""Bots on a line whose ends are pegged, to exactly the target, and whose hands never score."""
