"""Every number: how it is written, what kind it is, whose value it is, and of what day."""
