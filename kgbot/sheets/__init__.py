"""Excel and CSV files as rows of text, whatever they are about."""
