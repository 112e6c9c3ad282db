"""The pack in plain Chinese: to search, to read and to sign."""
