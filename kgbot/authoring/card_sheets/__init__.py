"""Cards as the rows of an Excel or CSV sheet: imported, and exported to the same columns."""
