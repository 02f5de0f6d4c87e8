"""Live quizzes in the API."""
