"""Sorting in the API."""
