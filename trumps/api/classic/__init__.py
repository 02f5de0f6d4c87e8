"""The seven routes of the original Top Trumps server."""
