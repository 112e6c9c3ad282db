"""Putting a conversation right: what was not asked, was told before, or was too long."""
