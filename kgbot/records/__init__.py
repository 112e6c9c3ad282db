"""What is kept: accounts, conversations and each patient's record."""
