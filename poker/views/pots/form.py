"""A hand as it ended: who put in what, who folded, and the cards."""

from decimal import Decimal
from functools import cached_property
from typing import Any

from django import forms

from cardsite.refusals import Refusal
from poker.rules import Showdown, settle
from poker.rules.deal_sizes import FEWEST_PLAYERS
from poker.rules.errors import TooFewCards
from poker.rules.pots import count_chips, smallest_chip
from poker.rules.settling import LONGEST_NAME
from poker.views import examples
from poker.views.amounts import AmountField, write_amount
from poker.views.seats import SeatsForm
from poker.views.tool_form import board_box, cards_box
from poker.views.who_wins import WhoWinsForm

NO_BOARD = "Tap in the board, and then each hand still in."


class PotsForm(WhoWinsForm, SeatsForm):
    page = "pots"
    examples = examples.POTS
    letters = "ncfp"  # Name, chips, folded, and the player's cards.

    def make_fields(self) -> dict[str, forms.Field]:
        fields: dict[str, forms.Field] = {"board": board_box("Five cards")}
        for number in self.numbers:
            fields |= self._seat_fields(number)
        return fields | {"unit": AmountField("Smallest chip", "Any")}

    def _seat_fields(self, n: int) -> dict[str, forms.Field]:
        seat = f"Player {n}"
        who = self.data.get(f"n{n}", "").strip()[:LONGEST_NAME] or seat
        name = forms.TextInput({"placeholder": seat, "spellcheck": "false"})
        tick = forms.CheckboxInput({"data-folds": True})
        return {
            f"n{n}": forms.CharField(
                label=f"Name of {seat}",
                required=False,
                max_length=LONGEST_NAME,
                widget=name,
            ),
            f"c{n}": AmountField(f"{who} put in", "Put in"),
            f"f{n}": forms.BooleanField(
                label=f"{who} folded", required=False, widget=tick
            ),
            f"p{n}": cards_box(who, "Cards", size=self.variant.hole_size),
        }

    @property
    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{x}{n}"] for x in self.letters] for n in self.numbers]

    @property
    def is_patient(self) -> bool:
        return not self.is_submitted

    @cached_property
    def size(self) -> int:
        """The number of players, less empty seats at the end."""
        taken = [n for n in self.numbers if any(self.seat(n).values())]
        return max([FEWEST_PLAYERS, *taken])

    def column(self, letter: str) -> list[Any]:
        seats = self.numbers[: self.size]
        return [self.cleaned_data[f"{letter}{n}"] for n in seats]

    @cached_property
    def names(self) -> list[str]:
        return [str(box.label) for box in self.seats[: self.size]]

    @cached_property
    def folded(self) -> list[int]:
        return [seat for seat, has in enumerate(self.column("f")) if has]

    @cached_property
    def unit(self) -> Decimal:
        """The smallest chip, which is all that a pot can be split into."""
        amounts = filter(None, self.column("c"))
        return self.cleaned_data["unit"] or smallest_chip(amounts)

    def count_chips(self) -> list[int] | None:
        """What each put in, in the smallest chip, once all of it is sound."""
        if not self.is_valid():
            return None
        with self.showing_refusals():
            amounts = enumerate(self.column("c"))
            return [self._count(seat, amount) for seat, amount in amounts]
        return None

    def _count(self, seat: int, amount: Decimal | None) -> int:
        box = f"c{seat + 1}"
        if amount is None and seat not in self.folded:
            raise TooFewCards(f"Say what {self.names[seat]} put in.", box)
        if (count := count_chips(amount or Decimal(0), self.unit)) is None:
            chip = write_amount(1, self.unit)
            raise Refusal(f"That cannot be made of chips of {chip}.", box)
        return count

    def settle(self, chips: list[int]) -> Showdown | None:
        hands, board = self.column("p"), self.cleaned_data["board"]
        names = self.names if any(self.column("n")) else ()
        with self.showing_refusals():
            self.check_hole_sizes()
            return settle(
                hands,
                board,
                game=self.variant.game,
                names=names,
                chips=chips,
                folded=self.folded,
            )
        if self.hint and not board:
            self.hint = NO_BOARD
        return None

    def url_after_button(self) -> str | None:
        if "next" not in self.asked:
            return super().url_after_button()
        kept = {"unit", *(f"n{number}" for number in self.numbers)}
        state = self.state.items()
        return self.url_of({k: v if k in kept else "" for k, v in state})
