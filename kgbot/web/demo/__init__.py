"""`kgbot serve --demo`: a fictional clinic, and a way in with no password."""
