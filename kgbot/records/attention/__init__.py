"""The clinic's list of who needs attention."""
