"""Training Hard's networks. `make networks` runs it."""
