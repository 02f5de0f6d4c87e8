"""What the drill's page shows in a browser that runs no scripts."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest

from cardsite.cards import Card
from cardsite.players.models import Player
from cardsite.players.sessions import current_player
from game.models.drills import DrillAnswer
from game.models.stacks import Stack
from game.rules.drills.catalogue import Catalogue
from game.rules.drills.exercises import AnyQuestion
from game.rules.drills.kit import describe_place
from game.rules.drills.order import Scope
from game.rules.drills.progress import DayRecord
from game.rules.drills.questions import UnknownQuestion
from game.rules.stacks.passage import quarters
from game.rules.stacks.pegs import Pegs
from game.services import drills, progress
from game.services.pegs import pegs_for


def next_up(
    request: HttpRequest, stack: Stack, scope: Scope
) -> dict[str, Any]:
    """The question to ask or, with none due, the pause."""
    player, last = current_player(request), progress.answer_just_given(stack)
    drill = drills.plan_drill(player, stack, scope, after=last)
    pegs = pegs_for(player, stack)
    following = next(iter(drill.questions if player else []), None)
    question = _mistyped(request, stack) or following
    shown = {"scope": scope, "drill": drill, "last": last}
    if question:
        missed = _place_missed(stack, last, pegs)
        return shown | {"question": question, "missed": missed}
    lesson = [describe_place(n.position, n.card, pegs) for n in drill.lesson]
    return shown | {"lesson": lesson} | _pause(player, stack)


def _mistyped(request: HttpRequest, stack: Stack) -> AnyQuestion | None:
    """After a typing error the same question stands."""
    with suppress(UnknownQuestion, KeyError):
        return Catalogue(stack.cards).find(request.POST["question"])
    return None


def _place_missed(
    stack: Stack, last: DrillAnswer | None, pegs: Pegs
) -> dict[str, Any] | None:
    """The card that the last answer missed, if its pegs could help."""
    if not pegs or last is None or last.correct:
        return None
    with suppress(UnknownQuestion):
        card = Card.parse(Catalogue(stack.cards).find(last.question_id).card)
        return describe_place(stack.cards.index(card) + 1, card, pegs)
    return None


def _pause(player: Player | None, stack: Stack) -> dict[str, Any]:
    now = drills.local_now(player)
    tally = progress.tally_on(stack, now)
    record = DayRecord(now.date(), tally) if tally.answers else None
    return {"record": record, "quarters": quarters(stack.size)}
