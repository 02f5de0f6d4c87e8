import pytest

from trumps.services.tournaments import progress


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """A request deals people's next games however slow the machine is."""
    monkeypatch.setattr(progress, "SECONDS_FOR_PEOPLE", 600)
