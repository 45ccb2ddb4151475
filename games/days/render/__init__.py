"""The words and template contexts of games over days."""
