"""The trainer in the API."""
