from game.admin import drills, quizzes, rounds, stacks

__all__ = ["drills", "quizzes", "rounds", "stacks"]
