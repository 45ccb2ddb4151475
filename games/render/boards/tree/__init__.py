"""The tree of Chickenfoot, as players see it."""
