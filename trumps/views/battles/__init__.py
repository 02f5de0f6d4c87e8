"""The classic game’s pages."""
