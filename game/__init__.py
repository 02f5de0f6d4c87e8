"""Guessing rounds, stack drills and the sorting lab."""
