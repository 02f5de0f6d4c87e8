"""What /api/v1 adds to the classic game."""
