"""Cardsite: a self-hosted card room."""
