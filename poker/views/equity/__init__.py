"""The equity page and its charts."""
