"""Rewrite folded text into standard words, so that one set of patterns reads every spelling."""
