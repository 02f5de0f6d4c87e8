"""Running a live quiz, answering it, and what its screens show."""
