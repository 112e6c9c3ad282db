"""Who may see what: accounts, sessions and the log of reading."""
