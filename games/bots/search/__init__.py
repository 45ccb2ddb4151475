"""Hard's search, for any board: supposed deals, and what each action is worth on them."""
