"""The grid of triangles, as players see it."""
