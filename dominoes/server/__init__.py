"""What `serve` wraps round Daphne: the handler, protocols, start-up and the LAN address."""
