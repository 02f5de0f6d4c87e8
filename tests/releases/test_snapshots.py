"""A snapshot lets a later release add, and nothing else."""

import pytest

from tests.releases.snapshots import RELEASES, breaks

KEPT = [
    ({"a": 1}, {"a": 1, "b": 2}),
    (["a"], ["b", "a"]),
    ("null | string", "string"),
    ("pack", ""),
    ({"maximum": 5}, {"maximum": 6}),
    ({"minLength": 2}, {}),
    ("(a, *, b=1)", "(a, c=2, b=1, *, d=3)"),
    ("(a)", "(a=1, **more)"),
]
BROKEN = [
    ({"a": {"b": 1}}, {"a": {}}),
    ({"a": 1}, {"a": 2}),
    ({"a": 1}, {"a": True}),
    (["a", "b"], ["a"]),
    ("string", "null | string"),
    ("", "pack"),
    ({"maximum": 5}, {"maximum": 4}),
    ({"minLength": 2}, {"minLength": 3}),
    ("(a, b)", "(b, a)"),
    ("(a)", "(a, b)"),
    ("(a)", "(*, a)"),
    ("(a)", "(a, /)"),
    ("(a=1)", "(a=2)"),
    ("(a=1)", "(a)"),
    ("(*, a=1)", "(*, b=1)"),
    ("(**more)", "()"),
]


@pytest.mark.parametrize(("then", "now"), KEPT)
def test_an_addition_is_no_break(then, now):
    assert not list(breaks(then, now))


@pytest.mark.parametrize(("then", "now"), BROKEN)
def test_a_loss_is_a_break(then, now):
    assert len(list(breaks(then, now))) == 1


def test_the_first_release_has_its_snapshot():
    assert "1.0" in RELEASES
