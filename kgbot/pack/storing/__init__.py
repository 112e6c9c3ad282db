"""A compiled pack as bytes, and back."""
