"""The pages for studying and keeping ranges."""
