"""One hand, street by street."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from cardsite.cards import format_cards
from cardsite.players.sessions import current_player
from poker.rules.deal_sizes import MOST_PLAYERS
from poker.rules.history.outcome import Outcome
from poker.rules.history.record import Move, Seat
from poker.rules.history.replay import Street
from poker.services.reviews import library
from poker.services.reviews.replays import replay_of
from poker.views.reviews.pages import selection_key
from poker.views.seats import SEATS


@require_safe
def replay(request: HttpRequest, review_id: UUID, number: int) -> HttpResponse:
    review = library.own_review(current_player(request), review_id)
    hand, show = library.own_hand(review, number), selection_key(request)
    previous, following = library.neighbours(hand, library.SELECTIONS[show])
    _, outcome, streets, verdicts = replay_of(hand)
    context = {
        "review": review,
        "hand": hand,
        "unit": hand.unit,
        "show": show,
        "previous": previous,
        "following": following,
        "record": outcome.hand,
        "streets": [_drawn(street, outcome) for street in streets],
        "verdicts": verdicts,
        "has_side_pot": len(outcome.payout.pots) > 1,
        "results": _results(outcome),
    }
    return render(request, "poker/reviews/replay.html", context)


def _drawn(street: Street, outcome: Outcome) -> dict[str, Any]:
    """A street, with its antes as one sum."""
    antes = [s for s in street.steps if s.action.move is Move.ANTE]
    known = filter(outcome.hand.known_cards, street.seats)
    shares = {seat: 100 * share for seat, share in street.equities.items()}
    hands = [(seat, shares.get(seat)) for seat in known]
    return street._asdict() | {
        "antes": sum(step.action.amount for step in antes),
        "steps": [step for step in street.steps if step not in antes],
        "hands": hands,
        "unseen": len(street.seats) - len(hands),
        "equity_url": equity_url(street, outcome),
    }


def equity_url(street: Street, outcome: Outcome) -> str:
    """The street on the equity page, where the hero is Player 1."""
    hand = outcome.hand
    known = list(filter(hand.known_cards, street.seats))
    if not 0 < len(known) <= MOST_PLAYERS:
        return ""
    known.sort(key=lambda seat: seat is not hand.hero)
    job = {
        "game": outcome.game.code,
        **dict(zip(SEATS, _players(street, known), strict=False)),
        "board": format_cards(street.board),
        "dead": format_cards(outcome.dead_cards(known)),
    }
    return reverse("poker:equity", query=job)


def _players(street: Street, known: list[Seat]) -> list[str]:
    """A lone hand meets a random one for each opponent who played on."""
    hands = [format_cards(seat.cards) for seat in known]
    others = max(1, len(street.stayers - {*known}))
    return hands + ["random"] * others if len(hands) == 1 else hands


def _results(outcome: Outcome) -> list[dict[str, Any]]:
    showdown = outcome.showdowns[0]
    is_run_once = len(outcome.showdowns) == 1
    return [
        {
            "seat": seat,
            "hand": is_run_once and showdown.hands[place],
            "low": is_run_once and showdown.lows[place],
            "winnings": outcome.winnings(seat),
        }
        for place, seat in enumerate(outcome.seats)
    ]
