"""Reviews: each choice of a finished game, graded against the best one."""
