"""An equity question, read and checked."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardsite.cards import FULL_DECK, Card, format_cards, refuse_repeats
from cardsite.refusals import blamed_on, quoted
from poker.rules import deal_sizes
from poker.rules.deal_sizes import BOARD_SIZE, CardsOrText
from poker.rules.equity.players import Hands, read_players
from poker.rules.errors import HandError, ImpossibleDeal, at_seat
from poker.rules.games import Game


@dataclass(frozen=True)
class Job:
    names: tuple[str, ...]  # What was typed for each player.
    ranges: tuple[Hands, ...]  # Less the cards known to be elsewhere.
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    breakdown: bool  # Also starting hands, categories and next cards.
    game: Game
    hole_size: int

    @property
    def gone(self) -> tuple[Card, ...]:
        """The cards that nobody can be dealt: dead, or not in the deck."""
        return self.dead + self.game.removed_cards

    @property
    def to_come(self) -> int:
        return BOARD_SIZE - len(self.board)

    @property
    def unseen(self) -> int:
        """The cards left to draw from once everyone has hole cards."""
        held = self.hole_size * len(self.ranges)
        return len(FULL_DECK) - len(self.board) - len(self.gone) - held

    @property
    def hands_are_known(self) -> bool:
        return all(hands.known_cards for hands in self.ranges)

    @property
    def is_weighted(self) -> bool:
        return any(each.is_weighted for each in self.ranges)

    @property
    def wants_next_cards(self) -> bool:
        return self.breakdown and self.to_come in (1, 2)


def read_job(
    players: Sequence[CardsOrText],
    board: CardsOrText,
    dead: CardsOrText,
    breakdown: bool,
    game: Game,
) -> Job:
    deal_sizes.check_player_count(players, "players")
    names = tuple(_as_text(player) for player in players)
    shared = game.read_board(board)
    with blamed_on("dead"):
        discarded = game.read_cards(dead)
        refuse_repeats(shared + discarded)
    with blamed_on("players"):
        ranges, size = read_players(names, game)
        possible = _less_seen_cards(names, ranges, shared + discarded)
    job = Job(names, possible, shared, discarded, breakdown, game, size)
    _refuse_too_few_cards(job)
    return job


def _as_text(player: CardsOrText) -> str:
    return player.strip() if isinstance(player, str) else format_cards(player)


def _less_seen_cards(
    names: Sequence[str], ranges: list[Hands], seen: tuple[Card, ...]
) -> tuple[Hands, ...]:
    for seat, hands in enumerate(ranges):
        with at_seat(seat):
            seen += hands.known_cards
            refuse_repeats(seen)
    for seat, name in enumerate(names):
        with at_seat(seat):
            ranges[seat] = _still_possible(name, ranges[seat], seen)
    return tuple(ranges)


def _still_possible(name: str, hands: Hands, seen: Sequence[Card]) -> Hands:
    left = hands if hands.known_cards else hands.without(seen)
    if left:
        return left
    if not hands:
        raise ImpossibleDeal(f"No hand matches {quoted(name)}.")
    raise ImpossibleDeal(
        f"Every hand in {quoted(name)} needs a card that is on the "
        "board, dead or in another player's hand."
    )


def _refuse_too_few_cards(job: Job) -> None:
    if len(job.ranges) > (most := job.game.most_players[job.hole_size]):
        raise HandError(
            f"One deck deals {job.hole_size} cards each to at most {most} "
            "players.",
            "players",
        )
    if job.unseen < job.to_come:
        raise ImpossibleDeal(
            f"{len(job.dead)} dead cards leave too few to deal "
            f"{len(job.ranges)} hands and a board.",
            "dead",
        )
