"""Studying, playing and looking back on a round."""

from collections import Counter
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from cardsite.cards import FULL_DECK, Card
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.pages.paging import page_of
from cardsite.players.sessions import current_player
from cardsite.refusals import Conflict
from game.models.rounds import StoredRound
from game.models.stacks import Stack
from game.services import rounds
from game.services.kits import kit_for
from game.views.drills.forms import trainer_forms
from game.views.rounds.forms import GuessForm, RecallForm

MOST_CHOICES = 7
MOVED_ON = "That guess did not count, since the round had moved on."
BY_SUIT = sorted(FULL_DECK, key=lambda card: card.suit.number)


@shows_and_takes_form
def play_round(request: HttpRequest, round_id: UUID) -> HttpResponse:
    stored = rounds.find_round(current_player(request), round_id)
    form = GuessForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form, "guess"):
            return _guess(request, stored, **form.cleaned_data)
    if stored.studying:
        context = {"round": stored, "groups": rounds.study_groups(stored)}
        return render(request, "game/guess/study.html", context)
    if stored.finished:
        return render(request, "game/guess/summary.html", _summary(stored))
    context = _in_play(stored, form)
    if stored.stack:
        context |= _for_trainer(stored, stored.stack)
        return render(request, "game/guess/recital.html", context)
    return render(request, "game/guess/round.html", context)


@require_POST
def begin_recall(request: HttpRequest, round_id: UUID) -> HttpResponse:
    form = RecallForm(request.POST)  # It is empty without JavaScript.
    timed = form.cleaned_data if form.is_valid() else {}
    rounds.begin_recall(current_player(request), round_id, **timed)
    return redirect("guess:round", round_id)


@require_safe
def round_list(request: HttpRequest) -> HttpResponse:
    page = page_of(request, rounds.rounds_of(current_player(request)))
    return render(request, "game/guess/history.html", {"page": page})


def _guess(
    request: HttpRequest, stored: StoredRound, guess: str, position: int
) -> HttpResponse:
    try:
        rounds.record_guess(stored.player, stored.pk, guess, position)
    except Conflict:
        # A double click repeats the guess that counted, and needs no word.
        counted = stored.guesses.filter(position=position, response=guess)
        if not counted.exists():
            messages.warning(request, MOVED_ON)
    return redirect("guess:round", stored.pk)


def _in_play(stored: StoredRound, form: GuessForm) -> dict[str, Any]:
    gone = Counter(stored.cards[: stored.guessed])
    return {
        "round": stored,
        "form": form,
        "last": stored.guesses.last(),
        "gone": [(card, gone[card]) for card in BY_SUIT],
        "choices": _choices(stored, gone),
    }


def _for_trainer(stored: StoredRound, stack: Stack) -> dict[str, Any]:
    """A recital of the player's own stack is no secret from them, so the
    page gets its cards and marks each guess at once."""
    guesses = list(stored.guesses.all())
    so_far = {
        "id": stored.pk,
        "passage": vars(stored.passage),
        "positions": stored.stack_positions,
        "cards": stored.codes.split(),
        "cut_card": stored.cut_card,
        "named": [guess.named for guess in guesses],
        "milliseconds": sum(guess.milliseconds or 0 for guess in guesses),
    }
    kit = kit_for(stored.player, stack)
    return trainer_forms() | {"kit": kit, "so_far": so_far}


def _choices(
    stored: StoredRound, gone: Counter[Card]
) -> list[tuple[Card, int]]:
    """A small blind deck's cards, each with the copies still to come."""
    pool = Counter(stored.pool)
    if not stored.is_game_of_chance or len(pool) > MOST_CHOICES:
        return []
    return [(card, copies - gone[card]) for card, copies in pool.items()]


def _summary(stored: StoredRound) -> dict[str, Any]:
    guesses = list(stored.guesses.all())
    bests = rounds.personal_bests(stored.player)
    return {
        "round": stored,
        "guesses": guesses,
        "last": guesses[-1],
        "missed": " ".join(g.card for g in guesses if not g.correct),
        "best": next((b for b in bests if b.size == stored.size), None),
    }
