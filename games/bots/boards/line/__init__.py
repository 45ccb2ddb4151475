"""Bots on a line."""
