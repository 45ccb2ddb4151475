"""A line whose ends are pegged on a crib board."""
