"""Handing a stack's questions to a device."""

from dataclasses import asdict
from datetime import timedelta
from typing import Any

from cardsite.players.models import Player
from game.models.stacks import Stack
from game.rules.drills.catalogue import Catalogue
from game.rules.drills.kit import pack_kit
from game.rules.drills.order import Scope
from game.services.drills import RANDOM, local_now, planner_for
from game.services.pegs import pegs_for
from game.services.progress import tally_on


def kit_for(player: Player | None, stack: Stack) -> dict[str, Any]:
    """A visitor gets the kit of a stack that they have yet to begin."""
    now, pegs = local_now(player), pegs_for(player, stack)
    exercises = Catalogue(stack.cards).deal_exercises(pegs, RANDOM)
    offset = now.utcoffset() or timedelta()
    return {
        "id": stack.key,
        "name": stack.name,
        "made_at": now.isoformat(),
        "utc_offset_minutes": offset // timedelta(minutes=1),
        "today": asdict(tally_on(stack, now)),
        **pack_kit(planner_for(stack, Scope(), now), exercises, pegs, RANDOM),
    }
