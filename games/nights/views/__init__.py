"""A club night's pages and forms."""
