"""The API for reading, breaking down and keeping ranges."""
