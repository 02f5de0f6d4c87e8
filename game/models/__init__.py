from game.models import drills, rounds, stacks

__all__ = ["drills", "rounds", "stacks"]
