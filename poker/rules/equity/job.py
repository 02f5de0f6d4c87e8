"""An equity question, read and checked."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardsite.cards import FULL_DECK, Card, format_cards, refuse_repeats
from cardsite.refusals import blamed_on, quoted
from poker.rules import holdem
from poker.rules.errors import ImpossibleDeal, RangeError, at_seat
from poker.rules.holdem import BOARD_SIZE, HOLE_SIZE, Cards
from poker.rules.ranges import Range, read_range


@dataclass(frozen=True)
class Job:
    names: tuple[str, ...]  # What was typed for each player.
    ranges: tuple[Range, ...]  # Less the cards known to be elsewhere.
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    breakdown: bool  # Also starting hands, categories and next cards.

    @property
    def to_come(self) -> int:
        return BOARD_SIZE - len(self.board)

    @property
    def unseen(self) -> int:
        """The cards left to draw from once everyone has hole cards."""
        held = HOLE_SIZE * len(self.ranges)
        return len(FULL_DECK) - len(self.board) - len(self.dead) - held

    @property
    def hands_are_known(self) -> bool:
        return all(len(hands) == 1 for hands in self.ranges)

    @property
    def is_weighted(self) -> bool:
        return any(len({*each.weights.values()}) > 1 for each in self.ranges)

    @property
    def wants_next_cards(self) -> bool:
        return self.breakdown and self.to_come in (1, 2)


def read_job(
    players: Sequence[Cards], board: Cards, dead: Cards, breakdown: bool
) -> Job:
    holdem.check_player_count(players, "players")
    names = tuple(_as_text(player) for player in players)
    shared = holdem.read_board(board)
    with blamed_on("dead"):
        discarded = holdem.read_cards(dead)
        refuse_repeats(shared + discarded)
    ranges = _read_ranges(names, shared + discarded)
    job = Job(names, ranges, shared, discarded, breakdown)
    if job.unseen < job.to_come:
        raise ImpossibleDeal(
            f"{len(job.dead)} dead cards leave too few to deal "
            f"{len(job.ranges)} hands and a board.",
            "dead",
        )
    return job


def _as_text(player: Cards) -> str:
    return player.strip() if isinstance(player, str) else format_cards(player)


def _read_ranges(
    names: Sequence[str], seen: tuple[Card, ...]
) -> tuple[Range, ...]:
    ranges = []
    for seat, name in enumerate(names):
        with blamed_on("players"), at_seat(seat):
            ranges.append(_read_player(name))
            seen += ranges[seat].known_cards
            refuse_repeats(seen)
    for seat, name in enumerate(names):
        with blamed_on("players"), at_seat(seat):
            ranges[seat] = _still_possible(name, ranges[seat], seen)
    return tuple(ranges)


def _read_player(name: str) -> Range:
    if hands := read_range(name):
        return hands
    advice = "Give a hand or a range, like AhKh or TT+."
    raise RangeError(
        f"{quoted(name)} holds no hands. {advice}" if name else advice
    )


def _still_possible(name: str, hands: Range, seen: Sequence[Card]) -> Range:
    left = hands if len(hands) == 1 else hands.without(seen)
    if not left:
        raise ImpossibleDeal(
            f"Every hand in {quoted(name)} needs a card that is on the "
            "board, dead or in another player's hand."
        )
    return left
