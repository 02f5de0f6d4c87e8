"""Cardsite: a self-hosted card room."""

__version__ = "1.1.0"
