"""A log of readings over several days, in whatever layout: its parts, its grid, and its days."""
