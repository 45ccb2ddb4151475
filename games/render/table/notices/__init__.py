"""What the table tells its players about each other."""
