from collections.abc import Iterator


def batches(count: int, each: int, most: int = 100_000) -> Iterator[slice]:
    """Slices of `count` things of size `each`, up to `most` at a time.

    Small arrays stay in the processor's cache, and keep a worker small.
    """
    step = max(1, most // max(1, each))
    return (slice(start, start + step) for start in range(0, count, step))
