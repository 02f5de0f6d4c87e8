from game.models import drills, quizzes, rounds, stacks

__all__ = ["drills", "quizzes", "rounds", "stacks"]
