"""Whatever a release offered is still on offer."""

from importlib import import_module

import pytest

from tests.releases import snapshots


@pytest.mark.parametrize("part", snapshots.PARTS)
def test_nothing_that_was_released_is_broken(db, part):
    now = import_module(f"tests.releases.offers.{part}").describe()
    broken = [
        line
        for release in snapshots.RELEASES
        for line in snapshots.breaks(
            snapshots.read(release, part), now, release
        )
    ]
    assert not broken, "\n".join(broken)
