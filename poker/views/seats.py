"""A tool's form with a box for each player."""

from functools import cached_property

from django import forms

from cardsite.refusals import Refusal
from poker.rules.deal_sizes import FEWEST_PLAYERS, MOST_PLAYERS
from poker.rules.errors import at_seat
from poker.views.tool_form import ToolForm

SEATS = [f"p{number}" for number in range(1, MOST_PLAYERS + 1)]
TOO_FEW_PLAYERS = "Give cards to two or more players."

Seat = dict[str, str]  # What was typed for one player, by each field's letter.


class SeatsForm(ToolForm):
    state_names = (*SEATS, "board", "dead")
    first_hand = SEATS[0]
    letters = "p"  # A seat's fields are named by a letter and its number.

    @cached_property
    def numbers(self) -> range:
        given = [n for n, name in enumerate(SEATS, 1) if name in self.data]
        return range(1, max([FEWEST_PLAYERS, *given]) + 1)

    @property
    def seats(self) -> list[forms.BoundField]:
        return [self[f"p{number}"] for number in self.numbers]

    @property
    def can_add(self) -> bool:
        return len(self.numbers) < self.variant.most_players

    @property
    def can_remove(self) -> bool:
        return len(self.numbers) > FEWEST_PLAYERS

    @property
    def texts(self) -> list[str]:
        return [self.cleaned_data[box.name] for box in self.seats]

    @property
    def players(self) -> list[str]:
        """What was typed for each player, less empty seats at the end."""
        texts = self.texts
        while texts and not texts[-1]:
            texts.pop()
        return texts

    def check_ready(self) -> bool:
        """Whether there are enough players. A submit with too few is told."""
        if not self.is_valid():
            return False
        is_ready = len(self.players) >= FEWEST_PLAYERS
        if self.is_submitted and not is_ready:
            self.show(Refusal(TOO_FEW_PLAYERS, SEATS[len(self.players)]))
        return is_ready

    def check_hole_sizes(self) -> None:
        for seat, text in enumerate(self.texts):
            with at_seat(seat):
                self.variant.check_hand(text)

    def url_after_button(self) -> str | None:
        removed = self.asked.get("remove")
        kept = [self.seat(n) for n in self.numbers if f"p{n}" != removed]
        if "add" in self.asked and self.can_add:
            return self._url_with_new_seat(kept)
        if removed is not None:
            return self._url_with(kept)
        return super().url_after_button()

    def seat(self, number: int) -> Seat:
        return {each: self.state[f"{each}{number}"] for each in self.letters}

    def _url_with_new_seat(self, seats: list[Seat]) -> str:
        url = self._url_with([*seats, dict.fromkeys(self.letters, "")])
        # On a table not yet begun, the first card is not for the last seat.
        is_begun = any(any(seat.values()) for seat in seats)
        box = f"{self.letters[0]}{len(seats) + 1}"
        return f"{url}#id_{box}" if is_begun else url

    def _url_with(self, seats: list[Seat]) -> str:
        numbered = {
            f"{letter}{number}": text
            for number, seat in enumerate(seats, start=1)
            for letter, text in seat.items()
        }
        others = {k: v for k, v in self.state.items() if not k[-1].isdigit()}
        return self.url_of(numbered | others)
