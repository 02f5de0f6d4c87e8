"""Classes: their teachers and pupils, and the work that is set."""
