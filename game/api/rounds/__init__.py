"""Rounds in the API."""
