"""Evaluate the rules, and settle which of them speak."""
