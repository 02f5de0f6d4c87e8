"""Assignments, attempts and results in the API."""
