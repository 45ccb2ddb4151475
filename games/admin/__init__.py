"""The admin: reviewing games and players, and moderating them. Its pages are in English."""
