"""Who wins a pot, and with which five cards."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from cardsite.cards import Card
from poker.rules import explanation, traps
from poker.rules.deal_sizes import BOARD_SIZE
from poker.rules.games import HOLDEM, Game
from poker.rules.hand import PokerHand
from poker.rules.low import Low
from poker.rules.pots import Payout, Pot, Winners, pay_out
from poker.rules.ruling import Ruling, rule_on
from poker.rules.strength import Strength


@dataclass(frozen=True)
class Showdown:
    """A settled pot: first its facts, and then the same in words."""

    board: tuple[Card, ...]
    held: tuple[tuple[Card, ...], ...]  # Each player's own cards.
    hands: tuple[PokerHand | None, ...]  # Their best five, if they show.
    game: Game = HOLDEM
    folded: frozenset[int] = frozenset()
    names: tuple[str, ...] = ()
    chips: tuple[int, ...] = ()  # What each put in, if that is known.

    @classmethod
    def of(
        cls,
        held: Sequence[Sequence[Card]],
        board: Sequence[Card],
        game: Game = HOLDEM,
        folded: Collection[int] = (),
    ) -> Self:
        """The showdown of cards that are known to be sound. A player with
        none who has not folded has mucked, and loses to anyone who shows."""
        hands = tuple(
            None if seat in folded else game.hand_shown(cards, board)
            for seat, cards in enumerate(held)
        )
        cards = tuple(map(tuple, held))
        return cls(tuple(board), cards, hands, game, frozenset(folded))

    def among(self, seats: Collection[int]) -> Self:
        """The same showdown for a pot that only these seats can win."""
        everyone = range(len(self.held))
        hands = tuple(self.hands[n] if n in seats else None for n in everyone)
        folded = frozenset(everyone).difference(seats)
        return replace(self, hands=hands, folded=folded)

    @property
    def live(self) -> list[int]:
        return [n for n in range(len(self.held)) if n not in self.folded]

    @cached_property
    def shown(self) -> Mapping[int, PokerHand]:
        return {seat: hand for seat, hand in enumerate(self.hands) if hand}

    @cached_property
    def lows(self) -> list[Low | None]:
        return [
            self.game.best_low(held, self.board) if hand else None
            for held, hand in zip(self.held, self.hands, strict=True)
        ]

    def winners_among(self, seats: Sequence[int]) -> Winners:
        """The best of these seats. If none of them shows, they all share."""
        highs = {n: self.shown[n].strength for n in seats if n in self.shown}
        lows = {n: low.ranks for n in seats if (low := self.lows[n])}
        return Winners(
            [n for n in highs if highs[n] == max(highs.values())] or [*seats],
            [n for n in lows if lows[n] == min(lows.values())],
        )

    @cached_property
    def best(self) -> Winners:
        return self.winners_among(self.live)

    @property
    def winners(self) -> list[int]:
        """Everyone with a part of the main pot, high or low."""
        return self.best.seats

    @property
    def best_low(self) -> Low | None:
        return min(filter(None, self.lows), default=None)

    @cached_property
    def payout(self) -> Payout:
        """The pots and payments, which are empty if no chips were given."""
        if not self.chips:
            return Payout([], [])
        return pay_out(self.chips, self.folded, [self.winners_among])

    @property
    def pots(self) -> list[Pot]:
        return self.payout.pots

    @property
    def payouts(self) -> list[int]:
        return self.payout.payouts

    @property
    def is_over(self) -> bool:
        return len(self.board) in (0, BOARD_SIZE) or len(self.live) == 1

    @property
    def board_plays(self) -> bool:
        return set(max(self.shown.values()).cards) == set(self.board)

    @property
    def ruling(self) -> Ruling:
        """What decided the high hand, where two or more are shown."""
        return rule_on({n: hand.strength for n, hand in self.shown.items()})

    @property
    def quartered(self) -> list[int]:
        """The seats whose only prize is half of one half of the pot."""
        seats = self.winners if self.best.low and self.is_over else []
        return [n for n in seats if self.best.fraction(n) == Fraction(1, 4)]

    def counterfeited_rank(self, seat: int) -> int | None:
        """The rank of a player's own pair, if two higher pairs push it out."""
        return traps.third_pair(self.shown[seat], self.held[seat], self.board)

    def barred_hand(self, seat: int) -> Strength | None:
        """A better kind of hand, which would break the game's rules."""
        cards = self.held[seat], self.board
        return traps.barred_hand(self.shown[seat], *cards, self.game.ranking)

    def counterfeited_low(self, seat: int) -> int | None:
        """The rank that the board pairs in the best low draw, if it loses."""
        draws = {n: traps.low_draw(self.held[n]) for n in self.shown}
        is_best = draws[seat] == min(filter(None, draws.values()), default=())
        if not self.game.has_low or not is_best or seat in self.best.low:
            return None
        return traps.paired_low_rank(self.held[seat], self.board)

    @property
    def verdict(self) -> str:
        return explanation.verdict(self)

    @property
    def explanation(self) -> str:
        return explanation.explain_pot(self)

    @property
    def reasons(self) -> list[str]:
        """For each player: what they may have misread, and why they lose."""
        seats = range(len(self.held))
        return [explanation.explain_seat(self, seat) for seat in seats]

    def explain(self, pot: Pot) -> str:
        """Why this pot goes where it does, odd chips included."""
        return explanation.explain_payment(self.among(pot.contenders), pot)
