"""The rules of a match: whose move it is, who takes a round, and who wins.

A card here is its place in the pack, and a seat its place at the table.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from random import Random
from typing import Any, Self

from cardsite.refusals import Conflict, Refusal, quoted
from trumps.rules import Outcome
from trumps.rules.packs.pack import Pack, PackCard

MIN_SEATS = 2
MAX_SEATS = 6
DEFAULT_ROUND_LIMIT = 30
MAX_ROUND_LIMIT = 500

Pile = tuple[int, ...]


class InvalidSeats(Refusal):
    code = "invalid_seats"


class InvalidStat(Refusal):
    """A stat that the pack, or the picker's card, does not have."""

    code = "invalid_stat"


class StaleRound(Conflict):
    code = "stale_round"


class OutOfTurn(Conflict):
    code = "out_of_turn"


class MatchOver(Conflict):
    code = "match_over"

    def __init__(self) -> None:
        super().__init__("This match is over.")


@dataclass(frozen=True, slots=True)
class Reveal:
    """One round as everyone saw it.

    `cards` is by seat. `pot` counts the cards that the winner took from
    the pot or, after a tie, that now wait in it.
    """

    number: int
    picker: int
    stat: int
    cards: dict[int, int]
    winner: int | None
    pot: int


@dataclass(frozen=True, slots=True)
class MatchState:
    """The piles (top first), the pot and, once it is over, the `leaders`."""

    pack: Pack
    piles: tuple[Pile, ...]
    round_limit: int
    pot: Pile = ()
    picker: int = 0
    rounds_played: int = 0
    leaders: tuple[int, ...] = ()
    shown: frozenset[int] = frozenset()

    @classmethod
    def deal(
        cls,
        pack: Pack,
        seats: int,
        round_limit: int,
        rng: Random,
        by_lot: bool = False,
    ) -> Self:
        """Deal from the seat that picks first: seat 0, or one `by_lot`."""
        check_seats(pack, seats)
        cards = rng.sample(range(len(pack.cards)), len(pack.cards))
        first = rng.randrange(seats) if by_lot else 0
        starts = ((seat - first) % seats for seat in range(seats))
        piles = tuple(tuple(cards[start::seats]) for start in starts)
        return cls(pack, piles, round_limit, picker=first)

    @classmethod
    def from_data(cls, pack: Pack, data: Mapping[str, Any]) -> Self:
        """The state that `to_data` described."""
        collections = {
            "piles": tuple(tuple(pile) for pile in data["piles"]),
            "pot": tuple(data["pot"]),
            "leaders": tuple(data["leaders"]),
            "shown": frozenset(data["shown"]),
        }
        return cls(pack, **{**data, **collections})

    def to_data(self) -> dict[str, Any]:
        """All but the pack, which never changes, as data for JSON."""
        names = (field.name for field in fields(self) if field.name != "pack")
        data = {name: getattr(self, name) for name in names}
        return data | {"shown": sorted(self.shown)}

    @property
    def finished(self) -> bool:
        return bool(self.leaders)

    @property
    def round(self) -> int:
        """The round to be played or, once it is over, the last played."""
        return self.rounds_played + (not self.finished)

    @property
    def seats_in(self) -> list[int]:
        return [seat for seat, pile in enumerate(self.piles) if pile]

    def top_card(self, seat: int) -> PackCard:
        return self.pack.cards[self.piles[seat][0]]

    def outcome(self, seat: int) -> Outcome | None:
        """A seat's result, as soon as it is certain: out means lost."""
        if seat in self.leaders:
            return Outcome.WIN if len(self.leaders) == 1 else Outcome.DRAW
        return Outcome.LOSS if self.finished or not self.piles[seat] else None

    def stat_named(self, name: str) -> int:
        for index, stat in enumerate(self.pack.stats):
            if stat.name.strip().casefold() == name.strip().casefold():
                return index
        names = ", ".join(stat.name for stat in self.pack.stats)
        message = f"There is no stat {quoted(name)}. Pick one of: {names}."
        raise InvalidStat(message, "stat")

    def judge_move(
        self, seat: int, round: int, stat_name: str
    ) -> tuple[Self, Reveal]:
        """Refuse a move that is stale or out of turn, and else play it."""
        if self.finished:
            raise MatchOver
        if round != self.round:
            raise StaleRound(
                f"That pick was for round {round}. "
                f"It is round {self.round} now."
            )
        if seat != self.picker:
            raise OutOfTurn("It is not your turn to pick.")
        return self.play_round(self.stat_named(stat_name))

    def play_round(self, stat: int) -> tuple[Self, Reveal]:
        """The picker names a stat, and every top card is shown."""
        self._check_playable(stat)
        cards = {seat: self.piles[seat][0] for seat in self.seats_in}
        winner = self._round_winner(stat)
        state = self._with_cards_shown(cards)._collect(cards, winner)
        pot = len(state.pot if winner is None else self.pot)
        reveal = Reveal(self.round, self.picker, stat, cards, winner, pot)
        return state._end_or_pass_pick(list(cards)), reveal

    def reshuffled(self, rng: Random) -> Self:
        """The same cards at each seat, in a new order."""
        piles = (tuple(rng.sample(pile, len(pile))) for pile in self.piles)
        return replace(self, piles=tuple(piles))

    def resign(self, seat: int) -> Self:
        if self.finished:
            raise MatchOver
        if not self.piles[seat]:
            raise Conflict("You are already out of this match.")
        state = replace(self, pot=self.pot + self.piles[seat])
        return state._with_pile(seat, ())._end_or_pass_pick(self.seats_in)

    def _check_playable(self, stat: int) -> None:
        if self.finished:
            raise MatchOver
        card = self.top_card(self.picker)
        if card.values[stat] is None:
            name = quoted(self.pack.stats[stat].name)
            message = f"{quoted(card.name)} has no {name}. Pick another stat."
            raise InvalidStat(message, "stat")

    def _round_winner(self, stat: int) -> int | None:
        strengths = {
            seat: self.pack.stats[stat].strength(value)
            for seat in self.seats_in
            if (value := self.top_card(seat).values[stat]) is not None
        }
        seats = _holders_of_most(strengths)
        return seats[0] if len(seats) == 1 else None

    def _with_cards_shown(self, cards: dict[int, int]) -> Self:
        return replace(
            self,
            piles=tuple(pile[1:] for pile in self.piles),
            rounds_played=self.rounds_played + 1,
            shown=self.shown.union(cards.values()),
        )

    def _collect(self, cards: dict[int, int], winner: int | None) -> Self:
        if winner is None:
            return replace(self, pot=(*self.pot, *cards.values()))
        others = (card for seat, card in cards.items() if seat != winner)
        pile = (*self.piles[winner], cards[winner], *others, *self.pot)
        return replace(self._with_pile(winner, pile), pot=(), picker=winner)

    def _with_pile(self, seat: int, pile: Pile) -> Self:
        piles = (*self.piles[:seat], pile, *self.piles[seat + 1 :])
        return replace(self, piles=piles)

    def _end_or_pass_pick(self, contenders: list[int]) -> Self:
        """End the match, or see that the pick lies with a seat still in."""
        seats = self.seats_in
        if len(seats) < MIN_SEATS or self.rounds_played >= self.round_limit:
            sizes = {seat: len(self.piles[seat]) for seat in contenders}
            return replace(self, leaders=_holders_of_most(sizes))
        later = (seat for seat in seats if seat >= self.picker)
        return replace(self, picker=next(later, seats[0]))


def check_seats(pack: Pack, seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise InvalidSeats(
            f"A match has {MIN_SEATS} to {MAX_SEATS} seats, counting yours, "
            f"not {seats}. Change the number of bots or open seats.",
            "open_seats",
        )
    if seats > len(pack.cards):
        raise InvalidSeats(
            f"{quoted(pack.name)} has only {len(pack.cards)} cards, too few "
            f"for {seats} seats.",
            "pack",
        )


def _holders_of_most(scores: Mapping[int, float]) -> tuple[int, ...]:
    most = max(scores.values())
    return tuple(seat for seat, score in scores.items() if score == most)
