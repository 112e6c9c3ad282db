"""Learners, scorers and the simulated patient. A turn never imports any of it."""
