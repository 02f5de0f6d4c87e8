"""A player's pegs. Each stack has a set, and a published one may borrow."""

from collections.abc import Iterable
from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet

from cardsite.players.models import Player
from game.models.stacks import Stack
from game.rules.stacks.peg_columns import export_rows
from game.rules.stacks.pegs import Change, Pegs
from game.rules.stacks.reader import ParsedStack
from game.services.stacks import (
    create_stack,
    find_stack,
    lock_stack,
    stacks_of,
)


def pegs_for(player: Player | None, stack: Stack) -> Pegs:
    """The pegs that the player uses with this stack."""
    return (lender_to(player, stack) or stack).own_pegs


def copy_stack(
    player: Player, source: Stack, name: str, parsed: ParsedStack
) -> Stack:
    """Saves a stack that starts with the pegs of `source`, under its own."""
    pegs = pegs_for(player, source).changed(parsed.pegs.as_changes())
    return create_stack(player, name, replace(parsed, pegs=pegs))


def lender_to(player: Player | None, stack: Stack) -> Stack | None:
    """A published stack borrows the latest pegs until its own are edited."""
    borrows = stack.published and not stack.pegs_changed
    return pegged_stacks(player).first() if borrows else None


def latest_pegs(player: Player | None) -> Pegs:
    """The set that was last edited, for cards that belong to no stack."""
    stack = pegged_stacks(player).first()
    return stack.own_pegs if stack else Pegs()


def pegged_stacks(player: Player | None) -> QuerySet[Stack]:
    """Those with pegs of their own, the last edited first."""
    return stacks_of(player).exclude(pegs={}).order_by("-pegs_changed")


@transaction.atomic
def change_pegs(
    player: Player, key: str, changes: Iterable[Change], copy_from: str = ""
) -> Pegs:
    """Rewrites only the parts named, so two devices keep each other's work.
    The pegs of the stack `copy_from` are written in first."""
    stack = lock_stack(player, key)
    before = pegs_for(player, stack)
    after = before.changed([*_pegs_to_copy(player, copy_from), *changes])
    if copy_from or after != before:
        stack.set_pegs(after)
        stack.save(update_fields=["pegs", "pegs_changed"])
    return after


def stack_csv(
    player: Player | None, stack: Stack
) -> tuple[str, list[tuple[object, ...]]]:
    """The name and the rows of a stack's export."""
    return stack.file_name, export_rows(stack.cards, pegs_for(player, stack))


def _pegs_to_copy(player: Player, key: str) -> Iterable[Change]:
    source = pegs_for(player, find_stack(player, key)) if key else Pegs()
    return source.as_changes()
