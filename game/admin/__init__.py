from game.admin import drills, rounds, stacks

__all__ = ["drills", "rounds", "stacks"]
