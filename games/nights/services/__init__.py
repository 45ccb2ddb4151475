"""Running a club night. A night is always locked before any of its rooms, and never after."""
