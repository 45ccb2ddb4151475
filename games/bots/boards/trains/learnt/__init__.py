"""The network that judges a move in Mexican Train, and the features that it is given."""
