"""A player's reviews: finding, filtering and deleting them."""

from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from cardsite.admission import heavy
from cardsite.players.models import Player
from cardsite.refusals import NotFound
from poker.models.reviews import Review, ReviewedHand

DELETED_AT_ONCE = 500
# A live import touches its row after every batch.
ABANDONED_AFTER = timedelta(minutes=2)


class Selection(NamedTuple):
    """One way to list a review's hands."""

    label: str
    condition: Q
    ordering: str = "number"


SELECTIONS = {
    "all": Selection("All", Q()),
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
    chosen = review.hands.filter(selection.condition)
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
    place = getattr(hand, field)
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


@heavy
def delete_review(player: Player | None, review_id: UUID) -> None:
    erase_reviews(Review.objects.filter(pk=own_review(player, review_id).pk))


def erase_reviews(reviews: QuerySet[Review]) -> None:
    """Hide each, then delete it in parts, so that no writer waits long."""
    for review_id in list(reviews.values_list("pk", flat=True)):
        review = Review.objects.filter(pk=review_id)
        review.update(is_whole=False, updated=timezone.now() - ABANDONED_AFTER)
        hands = ReviewedHand.objects.filter(review=review_id)
        while part := list(hands.values_list("pk")[:DELETED_AT_ONCE]):
            ReviewedHand.objects.filter(pk__in=[pk for (pk,) in part]).delete()
        review.delete()
