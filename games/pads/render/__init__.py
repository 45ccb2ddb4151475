"""A pad in words and figures, for its pages and its CSV file."""
