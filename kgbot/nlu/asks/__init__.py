"""The questions in a message: where each is, what it asks, and which cards it is like."""
