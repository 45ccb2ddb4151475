"""What happens only in an online room: members, presence, the lobby and requests for seats."""
