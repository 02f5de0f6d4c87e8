"""Questions about a stack, and when to ask each again."""
