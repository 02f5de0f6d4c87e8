"""The pages for set work and its results."""
