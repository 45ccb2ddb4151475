"""Playing Mexican Train: planning a train, weighing a move, and playing a round out."""
