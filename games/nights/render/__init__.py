"""A club night's pages, as words and markup."""
