"""The pages of a live quiz."""
