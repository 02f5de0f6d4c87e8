"""A length of time in words, as the time to pick is shown."""

TIME_UNITS = {
    86400: ("1 day", "{} days"),
    3600: ("1 hour", "{} hours"),
    60: ("1 minute", "{} minutes"),
    1: ("1 second", "{} seconds"),
}


def time_in_words(seconds: int) -> str:
    """A time, in the largest unit that it is a whole number of."""
    size = next(size for size in TIME_UNITS if seconds % size == 0)
    one, several = TIME_UNITS[size]
    return one if seconds == size else several.format(seconds // size)
