"""A row that also writes down each step."""

from collections.abc import Sequence

from cardsite.cards import Card
from game.rules.sorting.pseudocode import Line
from game.rules.sorting.row import CountingRow, Order, Piece, Pile
from game.rules.sorting.steps import Action, Move, Step, short_name

DONE = Line("", "The cards are sorted.")


class Recorder(CountingRow):
    def __init__(
        self, cards: Sequence[Card], order: Order, pseudocode: Sequence[Line]
    ) -> None:
        super().__init__(cards, order)
        self.steps: list[Step] = []
        self._lines = {line: number for number, line in enumerate(pseudocode)}
        self._pass_number = 0
        self._span = (0, len(self))
        self._marked: int | None = None
        self._divider: int | None = None

    def higher(self, one: Piece, other: Piece, line: Line) -> bool:
        is_higher = super().higher(one, other, line)
        sentence = line.as_comparison().sentence(one.key, other.key)
        self._record(Action.COMPARE, line, [one, other], sentence=sentence)
        return is_higher

    def swap(self, one: int, other: int, line: Line) -> None:
        pieces = [self[one], self[other]]
        super().swap(one, other, line)
        moves = [self._move_to(other), self._move_to(one)]
        self._record(Action.SWAP, line, pieces, moves)

    def deal(self, place: int, pile: Pile, line: Line) -> None:
        move = Move(card=self[place].origin, pile=pile.name, place=len(pile))
        super().deal(place, pile, line)
        self._record_write(line, place, pile, move)

    def write(self, place: int, pile: Pile, line: Line) -> None:
        super().write(place, pile, line)
        self._record_write(line, place, pile, self._move_to(place))

    def cut(
        self, low: int, middle: int, high: int, line: Line
    ) -> tuple[Pile, Pile]:
        piles = super().cut(low, middle, high, line)
        moves = [
            Move(card=piece.origin, pile=pile.name, place=place)
            for pile in piles
            for place, piece in enumerate(pile.pieces)
        ]
        says = line.says if high - low > len(piles) else line.otherwise
        self._record(Action.CUT, line, [], moves, says, low=low + 1, high=high)
        return piles

    def begin_pass(self, low: int, high: int) -> None:
        self._pass_number += 1
        self._look_at(low, high)

    def mark(self, place: int, line: Line) -> None:
        self._marked = self[place].origin
        self._record(Action.MARK, line, [self[place]])

    def remark(self, line: Line, sentence: str, *places: int) -> None:
        pieces = [self[place] for place in places]
        self._record(Action.REMARK, line, pieces, sentence=sentence)

    def divide(self, place: int) -> None:
        self._divider = place

    def split(self, low: int, middle: int, high: int, line: Line) -> None:
        self._look_at(low, high)
        self.divide(middle)
        self._record(Action.SPLIT, line, [], low=low + 1, high=high)

    def settle(self, place: int) -> None:
        if self.steps:
            self.steps[-1]["settled"].append(self[place].origin)

    def finish(self) -> list[Step]:
        settled = {card for step in self.steps for card in step["settled"]}
        self._look_at(0, len(self))
        self._record(Action.DONE, DONE, [])
        for place, piece in enumerate(self.pieces):
            if piece.origin not in settled:
                self.settle(place)
        return self.steps

    def _look_at(self, low: int, high: int) -> None:
        self._span, self._marked, self._divider = (low, high), None, None

    def _move_to(self, place: int) -> Move:
        return Move(card=self[place].origin, pile=None, place=place)

    def _record_write(
        self, line: Line, place: int, pile: Pile, move: Move
    ) -> None:
        self._record(
            Action.WRITE, line, [self[place]], [move],
            pile=pile.name, to=move["place"] + 1,
        )  # fmt: skip

    def _record(
        self,
        action: Action,
        line: Line,
        pieces: list[Piece],
        moves: Sequence[Move] = (),
        sentence: str = "",
        **parameters: object,
    ) -> None:
        names = [short_name(piece.card) for piece in pieces]
        text = (sentence or line.says).format(*names, **parameters)
        step = Step(
            action=action, text=text,
            line=self._lines.get(line), moves=list(moves),
            cards=[piece.origin for piece in pieces], settled=[],
            pass_number=self._pass_number, span=self._span,
            marked=self._marked, divider=self._divider,
            comparisons=self.comparisons, swaps=self.swaps, writes=self.writes,
        )  # fmt: skip
        self.steps.append(step)
