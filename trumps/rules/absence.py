"""How long a tournament's table waits for a player who misses picks."""

MISSES_TO_BE_AWAY = 2  # In a row. Then the stand-in picks without waiting.
SHORTEST_WAIT = 10
WALKING_SECONDS = 10


def seconds_to_pick(turn_seconds: int, missed: int) -> int:
    """After a missed pick, the next has a quarter of the time."""
    shorter = min(turn_seconds, max(SHORTEST_WAIT, turn_seconds // 4))
    return shorter if missed else turn_seconds


def seconds_to_arrive(turn_seconds: int) -> int:
    """What a game's first pick has more, for coming from the last table."""
    return min(turn_seconds, WALKING_SECONDS)
