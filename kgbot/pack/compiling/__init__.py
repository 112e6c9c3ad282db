"""From entries to the compiled pack, checking every name on the way."""
