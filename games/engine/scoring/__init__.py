"""What a round is worth: its winner, the pips left, bonuses and tallies."""
