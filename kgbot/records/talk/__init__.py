"""Stored conversations, and what the record learns from them."""
