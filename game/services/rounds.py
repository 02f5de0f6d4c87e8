"""Starting and playing rounds."""

from collections.abc import Sequence
from math import inf
from random import Random, SystemRandom
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet, Window
from django.db.models.functions import RowNumber

from cardsite.cards import FULL_DECK, Card, deal, format_cards
from cardsite.players.models import Player
from cardsite.refusals import Conflict, NotFound, Refusal
from game.models.rounds import StoredGuess, StoredRound
from game.models.stacks import Stack
from game.rules.guess import Response
from game.rules.round import RoundKind
from game.rules.stacks.passage import Passage, choose_passage
from game.rules.stacks.pegs import Group
from game.services import schedule
from game.services.drills import local_now
from game.services.pegs import latest_pegs
from game.services.recitals import missed_question, new_recital
from game.services.stacks import lock_stack, stacks_of

RANDOM = SystemRandom()


class StillStudying(Conflict):
    code = "still_studying"


def rounds_of(player: Player | None) -> QuerySet[StoredRound]:
    rows = StoredRound.objects.all()
    return rows.filter(player=player) if player else rows.none()


def find_round(
    player: Player | None, round_id: UUID, *, lock: bool = False
) -> StoredRound:
    rows = rounds_of(player).filter(pk=round_id)
    if stored := (rows.select_for_update() if lock else rows).first():
        return stored
    raise NotFound("There is no such round.")


def unfinished_round(player: Player | None) -> StoredRound | None:
    """The player's latest round, if it is still in play."""
    latest = rounds_of(player).order_by("-created").first()
    return latest if latest and not latest.finished else None


def last_choices(player: Player | None, kind: RoundKind) -> dict[str, Any]:
    """The size or the stack of the player's latest round of this kind."""
    rows = rounds_of(player).filter(kind=kind).order_by("-created")
    if kind is not RoundKind.STACK:
        dealt = rows.filter(dealt=True).values("size", "group_size")
        return dict(dealt.first() or {})
    latest = rows.select_related("stack").first()
    return {"stack": latest.stack.key} if latest and latest.stack else {}


def start_round(
    player: Player,
    kind: RoundKind = RoundKind.BLIND,
    rng: Random = RANDOM,
    **source: Any,
) -> StoredRound:
    """Starts a round from chosen `cards`, a `stack`, or a deal of `size`."""
    if "cards" in source:
        return _start_chosen(player, rng, **source)
    if "stack" in source:
        return _start_recital(player, rng, **source)
    cards = deal(source.get("size", len(FULL_DECK)), rng)
    group_size = source.get("group_size") or 1
    return _create(player, kind, cards, dealt=True, group_size=group_size)


def study_groups(stored: StoredRound) -> list[Group] | None:
    """The cards in twos or threes with their stories, while they show."""
    if not stored.studying or stored.group_size == 1:
        return None
    return latest_pegs(stored.player).groups(stored.cards, stored.group_size)


def _start_chosen(
    player: Player,
    rng: Random,
    cards: list[Card],
    shuffle: bool = False,
    secret: bool = False,
) -> StoredRound:
    require_cards(cards)
    order = rng.sample(cards, len(cards)) if shuffle else cards
    return _create(player, RoundKind.BLIND, order, secret=secret)


def require_cards(cards: Sequence[object]) -> None:
    if not cards:
        raise Refusal("A round needs at least one card.", "cards")


@transaction.atomic
def _start_recital(
    player: Player,
    rng: Random,
    stack: str,
    first: int | None = None,
    last: int | None = None,
    cut: bool = False,
    backwards: bool = False,
) -> StoredRound:
    row = lock_stack(player, stack)
    passage = choose_passage(row.size, first, last, backwards)
    passage = passage.cut_at_random(rng) if cut else passage
    return recite(player, row.cards, passage, stack=row, stack_name=row.name)


def recite(
    player: Player, order: list[Card], passage: Passage, **details: Any
) -> StoredRound:
    """Starts a recital of a passage of a stack, whose cards are `order`."""
    stored = new_recital(order, passage, player=player, **details)
    stored.save()
    return stored


@transaction.atomic
def begin_recall(
    player: Player | None, round_id: UUID, milliseconds: int | None = None
) -> StoredRound:
    """Stop the clock and turn the cards face down, if that is still to do.

    `milliseconds` is the study as the device timed it, without the network.
    """
    stored = find_round(player, round_id, lock=True)
    if stored.studying:
        timed = inf if milliseconds is None else milliseconds / 1000
        stored.study_seconds = round(min(timed, stored.seconds_open), 2)
        stored.save(update_fields=["study_seconds"])
    return stored


@transaction.atomic
def record_guess(
    player: Player | None,
    round_id: UUID,
    response: Response,
    position: int | None = None,
    milliseconds: int | None = None,
) -> StoredGuess:
    """A miss in a recital also brings its question forward."""
    stack, now = _lock_stack_recited(player, round_id), local_now(player)
    stored = find_round(player, round_id, lock=True)
    _check_turn(stored, position)
    marked = stored.mark(response)
    guess = stored.advance(marked, milliseconds, now)
    stored.save(update_fields=["guessed", "number_correct", "finished_at"])
    guess.save()
    if stack and not guess.correct:
        schedule.record_now(stack, [missed_question(stack, guess, now)], now)
    return guess


def personal_bests(player: Player | None) -> QuerySet[StoredRound]:
    """For each size, the most recalled, and then the shortest study.
    A round with no card recalled is nobody's best."""
    order = ["-number_correct", "study_seconds", "created"]
    place = Window(RowNumber(), partition_by=F("size"), order_by=order)
    recalled = rounds_of(player).filter(
        kind=RoundKind.MEMORISE,
        finished_at__isnull=False,
        number_correct__gt=0,
    )
    return recalled.annotate(place=place).filter(place=1).order_by("size")


def _create(
    player: Player, kind: RoundKind, cards: list[Card], **details: Any
) -> StoredRound:
    codes = format_cards(cards)
    return StoredRound.objects.create(
        player=player, kind=kind, codes=codes, size=len(cards), **details
    )


def _check_turn(stored: StoredRound, position: int | None) -> None:
    if stored.studying:
        raise StillStudying("The cards are face up. Begin the recall first.")
    if position is not None and not stored.finished:
        stored.check_position(position)


def _lock_stack_recited(player: Player | None, round_id: UUID) -> Stack | None:
    """A stack is locked before its rounds, as a batch and a deletion do."""
    recited = rounds_of(player).filter(pk=round_id).values("stack")
    return stacks_of(player).filter(pk__in=recited).select_for_update().first()
