"""Bots on the grid."""
