"""The only code that changes notes, invitations, and when a player last looked."""
