"""Answer each ask by itself, with a card or with rules, or else offer questions to choose from."""
