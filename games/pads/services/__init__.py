"""The only code that changes a pad."""
