"""What /metrics reports, summed over the workers of one node."""

import os

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Histogram,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

REQUESTS = Counter(
    "cardsite_requests",
    "Requests answered.",
    ["method", "route", "status"],
)
DURATIONS = Histogram(
    "cardsite_request_seconds",
    "The time that Django took to begin an answer.",
    ["route"],
    buckets=[0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
)


def report() -> bytes:
    """The counts, in Prometheus's text format."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
