"""Fold what was said, and what the record holds, into the state."""
