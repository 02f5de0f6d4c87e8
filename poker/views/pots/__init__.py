"""The page that pays out main and side pots."""
