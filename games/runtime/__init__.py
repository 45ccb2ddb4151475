"""What runs in a server process beside its requests: the clock, the hub, threads and workers."""
