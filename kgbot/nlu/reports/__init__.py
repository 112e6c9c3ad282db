"""A pasted lab report: its tokens, its rows, the test that each names, and its plain spelling."""
