"""A patient's profile and diary."""
