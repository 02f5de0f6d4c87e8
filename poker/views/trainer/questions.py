"""A trainer question, arranged for drawing."""

from typing import Any

from django.urls import reverse

from poker.models.trainer import Question
from poker.rules.deal_sizes import BOARD_SIZE
from poker.rules.games import HOLDEM
from poker.rules.trainer import Deal
from poker.views.layout import lay_out, showdown_table
from poker.views.seats import SEATS


def question_context(question: Question) -> dict[str, Any]:
    deal = question.deal
    reveal = question.is_answered and len(deal.board) == BOARD_SIZE
    return {
        "question": question,
        "table": table_of(deal, reveal),
        "response": question.in_words(question.response),
        "solution": question.in_words(question.solution),
        "study_url": study_url_of(question),
    }


def table_of(deal: Deal, revealed: bool) -> dict[str, Any]:
    return _revealed(deal) if revealed else _dealt(deal)


def _dealt(deal: Deal) -> dict[str, Any]:
    return {
        "board": lay_out(deal.board, None, at_least=BOARD_SIZE),
        "seats": [{"cards": lay_out(held, None)} for held in deal.hands],
    }


def _revealed(deal: Deal) -> dict[str, Any]:
    if len(deal.hands) > 1:
        return showdown_table(deal.showdown)
    seat = showdown_table(deal.showdown)["seats"][0]
    alone = seat | {"wins": False}
    return {"board": lay_out(deal.board, seat["hand"]), "seats": [alone]}


def study_url_of(question: Question) -> str:
    """The address of the same deal in the tool that suits it."""
    game = question.kind.game
    table = {"board": question.board}
    table |= {} if game is HOLDEM else {"game": game.code}
    if len(question.hands) == 1 and game is not HOLDEM:
        return reverse(
            "poker:hand", query={"cards": question.hands[0]} | table
        )
    if len(question.hands) == 1:
        cards = f"{question.hands[0]} {question.board}"
        return reverse("poker:hand", query={"cards": cards})
    is_over = len(question.deal.board) == BOARD_SIZE
    tool = "poker:showdown" if is_over else "poker:equity"
    seats = dict(zip(SEATS, question.hands, strict=False))
    return reverse(tool, query=seats | table)
