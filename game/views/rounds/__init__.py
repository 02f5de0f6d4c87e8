"""The pages that start, play and list rounds."""
