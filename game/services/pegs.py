"""A player's pegs. Each stack has a set, and a published one may borrow."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from cardsite.players.models import Player
from game.models.stacks import Stack
from game.rules.stacks.pegs import Change, Pegs
from game.services.stacks import lock_stack, stacks_of


def pegs_for(player: Player | None, stack: Stack) -> Pegs:
    """The pegs that the player uses with this stack."""
    return (lender_to(player, stack) or stack).own_pegs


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
def change_pegs(player: Player, key: str, changes: Iterable[Change]) -> Pegs:
    """Rewrites only the parts named, so two devices keep each other's work."""
    stack = lock_stack(player, key)
    stack.set_pegs(pegs_for(player, stack).changed(changes))
    stack.save(update_fields=["pegs", "pegs_changed"])
    return stack.own_pegs
