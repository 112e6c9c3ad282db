"""What an edit changes for patients, and whether it may go live."""
