"""Score each stage of kgbot on a corpus."""
