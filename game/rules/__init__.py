"""The rules of guessing and sorting, in plain Python."""
