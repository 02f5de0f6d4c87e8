"""The Sort room. Each page is a GET, with its whole state in the URL."""
