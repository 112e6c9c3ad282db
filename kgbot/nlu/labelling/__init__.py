"""Label an utterance as Diachat's annotators would, by mined weights. No turn imports this."""
