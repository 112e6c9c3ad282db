"""Explicit reasoning over the graph: symptom inquiry and paths."""
