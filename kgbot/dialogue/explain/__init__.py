"""The record that a turn leaves, and how it is shown."""
