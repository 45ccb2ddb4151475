"""The daily deal: one round a day, with the same tiles for everyone."""
