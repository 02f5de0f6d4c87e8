"""What changes a match once it is dealt. `rules.match` judges each move."""

from uuid import UUID

from cardsite.players.models import Player
from trumps.services.matches.referee import lock_match


def play_move(player: Player, match_id: UUID, stat: str, round: int) -> None:
    """Pick a stat. A move names its round, so a repeat is played once."""
    with lock_match(match_id) as referee:
        seat = referee.seat_of(player)
        referee.record(*referee.state.judge_move(seat.number, round, stat))


def resign(player: Player, match_id: UUID) -> None:
    with lock_match(match_id) as referee:
        referee.resign(referee.seat_of(player))


def play_out(match_id: UUID) -> None:
    """Let the stand-in finish an abandoned match, within its round limit."""
    with lock_match(match_id) as referee:
        while not referee.state.finished:
            referee.time_out()
            referee.play_bots()
