"""Predictions and set drills in the API."""
