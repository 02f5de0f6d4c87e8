"""A player's stacks, and the published ones."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from cardsite.cards import format_cards
from cardsite.players.models import Player
from cardsite.players.services import lock_player
from cardsite.refusals import Conflict, NotFound
from game.models.stacks import NAME_LENGTH, Stack
from game.rules.stacks.pegs import Pegs
from game.rules.stacks.published import PUBLISHED
from game.rules.stacks.reader import ParsedStack

MOST_STACKS = 100


class TooManyStacks(Conflict):
    code = "too_many_stacks"


class StackIsPublished(Conflict):
    code = "published_stack"


def published_stacks() -> list[Stack]:
    return [_unsaved_copy(key) for key in PUBLISHED]


def stacks_of(player: Player | None) -> QuerySet[Stack]:
    """Their own, and their copies of published ones."""
    rows = Stack.objects.all()
    return rows.filter(player=player) if player else rows.none()


def own_stacks(player: Player | None) -> QuerySet[Stack]:
    return stacks_of(player).filter(published="").order_by("-created")


def find_stack(player: Player | None, key: str) -> Stack:
    """A published stack by its name, or a player's own by its id."""
    if key not in PUBLISHED:
        return _own_stack(stacks_of(player), key)
    copy = stacks_of(player).filter(published=key).first()
    return copy or _unsaved_copy(key)


def lock_stack(player: Player, key: str) -> Stack:
    """The stored row, held until the transaction ends."""
    rows = Stack.objects.select_for_update()
    if key not in PUBLISHED:
        return _own_stack(rows.filter(player=player), key)
    copy = {"name": PUBLISHED[key].name, "codes": PUBLISHED[key].codes}
    return rows.get_or_create(player=player, published=key, defaults=copy)[0]


@transaction.atomic
def create_stack(player: Player, name: str, parsed: ParsedStack) -> Stack:
    """Saves a stack. Without a name, it takes the title above its cards."""
    lock_player(player)
    if own_stacks(player).count() >= MOST_STACKS:
        raise TooManyStacks(f"You have {MOST_STACKS} stacks. Delete one.")
    name = name or parsed.title[:NAME_LENGTH] or "My stack"
    stack = Stack(player=player, name=name, codes=format_cards(parsed.cards))
    _add_pegs(stack, parsed.pegs)
    stack.save(force_insert=True)
    return stack


@transaction.atomic
def edit_stack(
    player: Player, key: str, name: str, parsed: ParsedStack
) -> Stack:
    """Changes the name and the cards. Whichever is empty is kept, and so is
    each peg that does not come anew."""
    check_editable(key)
    stack = lock_stack(player, key)
    stack.name = name or stack.name
    stack.set_codes(format_cards(parsed.cards) or stack.codes)
    _add_pegs(stack, parsed.pegs)
    stack.turn += 1
    stack.save()
    _set_aside_untrue_facts(stack)
    return stack


@transaction.atomic
def delete_stack(player: Player, key: str) -> None:
    """Deletes a stack and its schedule. Past rounds and answers stay."""
    check_editable(key)
    lock_stack(player, key).delete()


def check_editable(key: str) -> None:
    if key in PUBLISHED:
        raise StackIsPublished(
            "A published stack cannot be changed. Make a copy of your own."
        )


def _add_pegs(stack: Stack, pegs: Pegs) -> None:
    if pegs:
        stack.set_pegs(stack.own_pegs.changed(pegs.as_changes()))


def _unsaved_copy(key: str) -> Stack:
    known = PUBLISHED[key]
    return Stack(published=key, name=known.name, codes=known.codes)


def _own_stack(rows: QuerySet[Stack], key: str) -> Stack:
    try:
        return rows.get(pk=UUID(key), published="")
    except (ValueError, Stack.DoesNotExist) as error:
        raise NotFound("There is no such stack.", "stack") from error


def _set_aside_untrue_facts(stack: Stack) -> None:
    facts = {question.fact for question in stack.questions}
    true = [item.pk for item in stack.items.all() if item.fact in facts]
    stack.items.exclude(pk__in=true).update(active=False)
    stack.items.filter(pk__in=true).update(active=True)
