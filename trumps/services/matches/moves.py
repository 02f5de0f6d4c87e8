"""What changes a match once it is dealt. `rules.match` judges each move."""

from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from cardsite.players.models import Player
from trumps.models.matches import Match, MatchStatus
from trumps.rules import Outcome
from trumps.services.matches.referee import NoSuchMatch, lock_match
from trumps.services.ratings.updates import list_as_program
from trumps.services.tournaments.progress import follow_match

ABANDONED_AFTER = timedelta(days=1)


def play_move(
    player: Player,
    match_id: UUID,
    stat: str,
    round: int,
    by_program: bool = False,
) -> Outcome | None:
    """Pick a stat, and return the player's outcome if that is now known.

    A move names its round, so a repeat is played once.
    """
    with lock_match(match_id) as referee:
        seat = referee.seat_of(player)
        referee.record(*referee.state.judge_move(seat.number, round, stat))
    if by_program and referee.match.rated:
        list_as_program(player)
    follow_match(referee.match)
    return seat.result


def resign(player: Player, match_id: UUID) -> None:
    with lock_match(match_id) as referee:
        referee.resign(referee.seat_of(player))
    follow_match(referee.match)


def play_out(match_id: UUID) -> None:
    """Let the stand-in finish an abandoned match, within its round limit."""
    with lock_match(match_id) as referee:
        while not referee.state.finished:
            referee.time_out()
            referee.play_bots()


def play_out_rated(matches: QuerySet[Match]) -> None:
    """Finish those that are rated, so that nobody escapes a loss."""
    unfinished = matches.filter(rated=True, status=MatchStatus.PLAYING)
    for match_id in list(unfinished.values_list("pk", flat=True)):
        with suppress(NoSuchMatch):  # It was deleted meanwhile.
            play_out(match_id)


def play_out_abandoned() -> None:
    """Finish the rated matches that nobody has looked at for a day."""
    long_ago = timezone.now() - ABANDONED_AFTER
    play_out_rated(Match.objects.filter(deadline__lt=long_ago))
