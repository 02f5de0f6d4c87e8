"""The pages that drill a stack and show progress in it."""
