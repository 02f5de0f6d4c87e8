"""Pairing a locked tournament's next round, or finishing the tournament."""

from random import SystemRandom

from trumps.models.matches import MatchStatus
from trumps.models.tournaments import Entrant, Pairing, Tournament
from trumps.rules.tournaments import pairing
from trumps.rules.tournaments.plan import MIN_ENTRANTS, Format
from trumps.rules.tournaments.standings import Meeting, Result, standings

Entrants = dict[int, Entrant]  # By number.


def pair_next_round(tournament: Tournament) -> None:
    entrants = {each.number: each for each in tournament.entrants.all()}
    earlier = tournament.meetings()
    if meetings := _next_meetings(tournament, entrants, earlier):
        tournament.round += 1
        Pairing.objects.bulk_create(
            _pairing(tournament, number, meeting, entrants)
            for number, meeting in enumerate(meetings, len(earlier) + 1)
        )
        if tournament.format == Format.ROUND_ROBIN:
            left = pairing.most_left_to_meet([*entrants], earlier + meetings)
            tournament.rounds = tournament.round + left
    else:
        tournament.status = MatchStatus.FINISHED
        tournament.rounds = tournament.round


def _next_meetings(
    tournament: Tournament, entrants: Entrants, earlier: list[Meeting]
) -> list[Meeting]:
    if tournament.cut_short:
        return []
    if tournament.format == Format.ROUND_ROBIN:
        # One who has withdrawn keeps their fixtures, and forfeits them.
        return pairing.round_robin_round([*entrants], earlier)
    by_lot = SystemRandom().sample([*entrants], len(entrants))
    table = standings(by_lot, earlier)
    field = [each for each in table if not entrants[each.entrant].withdrawn]
    if tournament.round == tournament.rounds or len(field) < MIN_ENTRANTS:
        return []
    return pairing.swiss_round(field, earlier)


def _pairing(
    tournament: Tournament, number: int, meeting: Meeting, entrants: Entrants
) -> Pairing:
    """A Swiss bye wins its games. In a round robin a bye is only a rest."""
    is_bye = meeting.second is None
    wins = is_bye and tournament.format == Format.SWISS
    return Pairing(
        tournament=tournament,
        number=number,
        round=tournament.round,
        first=entrants[meeting.first],
        second=None if meeting.second is None else entrants[meeting.second],
        results=[Result.FIRST] * tournament.plan.games if wins else [],
        finished=is_bye,
    )
