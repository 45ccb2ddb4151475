"""Queries on past games: score sheets, replays, records and statistics. Nothing here writes."""
