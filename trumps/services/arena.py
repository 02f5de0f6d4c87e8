"""The arena stores nothing: its caller carries each game, as a ticket.

So it takes no lock, leaves no match behind and touches no record. A ticket is
signed, not hidden, since only a built-in bot's cards are in it.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from uuid import UUID

from django.core.signing import BadSignature, Signer

from cardsite.admission import heavy
from cardsite.players.models import Player
from cardsite.refusals import Refusal
from trumps.rules import Outcome
from trumps.rules.arena import Arena, ArenaGame
from trumps.rules.match import MatchState
from trumps.services.packs.library import usable_pack

MOST_GAMES = 100  # In one request.
MOST_ROUNDS = 100


class InvalidTicket(Refusal):
    code = "invalid_ticket"


@dataclass(frozen=True)
class ArenaView:
    """A game from your seat, with a ticket to play on unless it is over."""

    game: ArenaGame
    ticket: str | None

    @property
    def outcome(self) -> Outcome | None:
        return self.game.state.outcome(self.game.seat)

    @property
    def your_card(self) -> int | None:
        pile = self.game.state.piles[self.game.seat]
        return None if self.outcome else pile[0]

    @property
    def piles(self) -> list[int]:
        return [len(pile) for pile in self.game.state.piles]

    @property
    def pot(self) -> int:
        return len(self.game.state.pot)


class Tickets:
    """Writes and reads the games of one arena, and of no other."""

    def __init__(self, arena: Arena, pack_version: object) -> None:
        self._pack = arena.pack
        terms = pack_version, arena.against, arena.seed, arena.round_limit
        self._signer = Signer(salt=f"arena {terms!a}")

    def write(self, game: ArenaGame) -> str | None:
        if game.state.finished:
            return None
        data = [game.deal, game.seat, game.state.to_data()]
        return self._signer.sign_object(data, compress=True)

    def read(self, ticket: str) -> ArenaGame:
        try:
            deal, seat, state = self._signer.unsign_object(ticket)
        except BadSignature as error:
            raise InvalidTicket(
                "That ticket is damaged, is for other terms, or is from "
                "before the pack was edited. Deal again.",
                "moves",
            ) from error
        return ArenaGame(deal, seat, MatchState.from_data(self._pack, state))


@heavy
def play_arena(
    player: Player,
    pack: UUID,
    against: str,
    seed: str,
    round_limit: int,
    deals: Iterable[int],
    moves: Iterable[Mapping[str, str]],
) -> list[ArenaView]:
    """The two games of each new deal, then the game after each move."""
    stored = usable_pack(player, pack)
    arena = Arena(stored.pack, against, seed, round_limit)
    tickets = Tickets(arena, (stored.pk, stored.revision))
    games = [game for number in deals for game in arena.deal(number)]
    games += [arena.play(tickets.read(m["ticket"]), m["stat"]) for m in moves]
    return [ArenaView(game, tickets.write(game)) for game in games]
