"""The pages and forms of games over days."""
