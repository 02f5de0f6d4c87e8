"""Stacks: decks in a known order, and reading them as people write them."""
