"""A pad's pages and forms."""
