"""How a transaction meets the database: its locks, its deadline, and outages."""
