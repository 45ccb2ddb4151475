"""Playing Chickenfoot: weighing a move, and playing a round out."""
