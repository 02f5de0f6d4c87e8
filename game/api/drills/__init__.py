"""Drills and progress in the API."""
