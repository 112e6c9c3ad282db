"""Read a glucose diary from a spreadsheet: bytes in; readings and unread rows out."""
