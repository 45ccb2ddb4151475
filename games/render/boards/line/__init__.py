"""A line of dominoes, as players see it."""
