"""A player's own part in their tournaments, for the download of their data."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.db.models import Q

from cardsite.players.models import Player
from trumps.models.tournaments import Entrant, Pairing, Tournament
from trumps.rules.tournaments.standings import POINTS


def own_parts(player: Player) -> Iterator[tuple[Tournament, dict[str, Any]]]:
    """Each that they made or entered, oldest first. It names nobody else."""
    entries = Entrant.objects.filter(player=player)
    withdrawn = dict(entries.values_list("tournament", "withdrawn"))
    tables = _own_tables(player)
    own = Q(organiser=player) | Q(pk__in=entries.values("tournament"))
    for each in Tournament.objects.filter(own).order_by("created").iterator():
        yield (
            each,
            {
                "organised": each.organiser_id == player.pk,
                "entered": each.pk in withdrawn,
                "withdrawn": withdrawn.get(each.pk, False),
                "tables": tables[each.pk],
            },
        )


def _own_tables(player: Player) -> dict[UUID, list[dict[str, Any]]]:
    entries = Entrant.objects.filter(player=player)
    own = Pairing.objects.filter(Q(first__in=entries) | Q(second__in=entries))
    fields = ["tournament", "round", "first__player", "second", "results"]
    tables = defaultdict(list)
    rows = own.order_by("number").values_list(*fields)
    for id, round, first, second, results in rows:
        points = [POINTS[result][first != player.pk] for result in results]
        tables[id].append(
            {"round": round, "bye": second is None, "points": points}
        )
    return tables
