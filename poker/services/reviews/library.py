"""A player's reviews: finding, filtering and deleting them."""

from datetime import timedelta
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import BigIntegerField, F, Q, QuerySet
from django.db.models.expressions import Combinable
from django.db.models.functions import Abs, Cast, Least, NullIf
from django.db.models.lookups import GreaterThan
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.refusals import NotFound
from poker.models.reviews import Review, ReviewedHand
from poker.rules.history.uploads import MOST_HANDS
from poker.services.reviews.rows import MOST_BIG_BLINDS

DELETED_AT_ONCE = 500
# A live import touches its row after every batch.
ABANDONED_AFTER = timedelta(minutes=2)


class Selection(NamedTuple):
    """One way to list a review's hands."""

    label: str
    condition: Q
    ordering: str = "number"
    amount: Combinable | None = None  # What `swing_order` is the size of.

    def with_order(self, review: Review) -> QuerySet[ReviewedHand]:
        """All of a review's hands, with the field that `ordering` names."""
        if self.amount is None:
            return review.hands.all()
        # As in `pot_order`, it is in big blinds, and numbers break ties.
        size = Abs(self.amount) * 1.0 / NullIf("big_blind", 0)
        steps = Cast(
            Least(size, 1.0 * MOST_BIG_BLINDS) * 1000, BigIntegerField()
        )
        return review.hands.annotate(
            swing_order=steps * MOST_HANDS - F("number")
        )


def _by_size(label: str, amount: Combinable) -> Selection:
    """The hands in which this amount is not 0, the largest first."""
    is_some = Q(GreaterThan(Abs(amount), 0), big_blind__gt=0)
    return Selection(label, is_some, "-swing_order", amount)


SELECTIONS = {
    "all": Selection("All", Q()),
    "swings": _by_size("Won or lost", F("winnings")),
    "luck": _by_size("Luck", F("winnings") - F("adjusted_winnings")),
    "all_ins": Selection("All-ins", Q(is_all_in=True)),
    "showdowns": Selection("Showdowns", Q(is_showdown=True)),
    "biggest_pots": Selection("Biggest pots", Q(), "-pot_order"),
    "differences": Selection("Rulings that differ", Q(agrees=False)),
}


def reviews_of(player: Player | None) -> QuerySet[Review]:
    return Review.objects.filter(player=player, is_whole=True)


def review_summaries(player: Player | None) -> QuerySet[Review]:
    return reviews_of(player).defer("skipped", "totals")


def own_review(player: Player | None, review_id: UUID) -> Review:
    if review := review_summaries(player).filter(pk=review_id).first():
        return review
    raise NotFound("That review is not here. It may have been deleted.")


def own_hand(review: Review, number: int) -> ReviewedHand:
    if hand := review.hands.filter(number=number).first():
        return hand
    raise NotFound("This review has no hand with that number.")


def hands_of(review: Review, selection: Selection) -> QuerySet[ReviewedHand]:
    chosen = selection.with_order(review).filter(selection.condition)
    return chosen.order_by(selection.ordering).defer("text")


def all_hands_of(player: Player) -> QuerySet[ReviewedHand]:
    hands = ReviewedHand.objects.filter(review__in=reviews_of(player))
    return hands.order_by("review", "number")


def neighbours(
    hand: ReviewedHand, selection: Selection
) -> tuple[ReviewedHand | None, ReviewedHand | None]:
    """The hands before and after this one in a list."""
    hands = hands_of(hand.review, selection)
    field = selection.ordering.removeprefix("-")
    own = selection.with_order(hand.review).filter(pk=hand.pk)
    if (place := own.values_list(field, flat=True).first()) is None:
        return None, None
    lower = hands.filter(**{f"{field}__lt": place}).order_by(f"-{field}")
    higher = hands.filter(**{f"{field}__gt": place}).order_by(field)
    if field == selection.ordering:
        return lower.first(), higher.first()
    return higher.first(), lower.first()


def imports_under_way() -> QuerySet[Review]:
    recent = timezone.now() - ABANDONED_AFTER
    return Review.objects.filter(is_whole=False, updated__gte=recent)


def abandoned_reviews() -> QuerySet[Review]:
    """What a killed server left of an import or a deletion."""
    recent = timezone.now() - ABANDONED_AFTER
    return Review.objects.filter(is_whole=False, updated__lt=recent)


def delete_review(player: Player | None, review_id: UUID) -> None:
    """Hide it now. It is erased outside the transaction of a retry key."""
    review = Review.objects.filter(pk=own_review(player, review_id).pk)
    _abandon(review)
    transaction.on_commit(partial(erase_reviews, review))


def _abandon(review: QuerySet[Review]) -> None:
    review.update(is_whole=False, updated=timezone.now() - ABANDONED_AFTER)


def erase_reviews(reviews: QuerySet[Review]) -> None:
    """Hide each, then delete it in parts, so that no writer waits long."""
    for review_id in list(reviews.values_list("pk", flat=True)):
        review = Review.objects.filter(pk=review_id)
        _abandon(review)
        hands = ReviewedHand.objects.filter(review=review_id)
        while part := list(hands.values_list("pk")[:DELETED_AT_ONCE]):
            ReviewedHand.objects.filter(pk__in=[pk for (pk,) in part]).delete()
        review.delete()
