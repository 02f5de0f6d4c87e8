"""One value typed for a card, read in the light of the other cards."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from cardsite.refusals import Refusal, quoted
from trumps.rules.importing.figures import (
    Figure,
    is_missing,
    read_figure,
    read_notation,
    shown_as,
)
from trumps.rules.importing.notations import (
    DATE_ORDERS,
    Notation,
    notations_of,
)
from trumps.rules.importing.units import same_unit
from trumps.rules.packs.numbers import NumberStyle
from trumps.rules.packs.pack import Pack, Stat, Value

SAMPLE_CARDS = 200


class Typed(NamedTuple):
    """A value, and its text unless that is a plain number."""

    value: Value = None
    shown: str = ""


def typed_values(pack: Pack, index: int) -> list[Typed]:
    return [
        Typed(card.values[index], card.shown_text(index))
        for card in pack.cards
    ]


class ValueReader:
    """Reads values for a stat, which has the `others` already."""

    def __init__(
        self, stat: Stat, style: NumberStyle, others: Sequence[Typed]
    ) -> None:
        self.stat, self.style = stat, style
        self._known = [t.value for t in others if t.value is not None]
        self._examples = [typed for typed in others if typed.shown]

    def read(self, text: str) -> Typed:
        if is_missing(text := " ".join(text.split())):
            return Typed()
        if self._has_currency and text[0].isdigit() and text[-1].isdigit():
            text = self.stat.unit + text
        figure = self._figure(text)
        shown = shown_as(text, figure, self.style)
        return Typed(figure.value(self.style.decimal), shown)

    def write(self, typed: Typed) -> str:
        """The text that reads as this value."""
        if typed.shown or typed.value is None:
            return typed.shown
        return self.style.show(typed.value, grouped=False)

    @property
    def has_values(self) -> bool:
        return bool(self._known)

    @property
    def needs_only_digits(self) -> bool:
        return not self._examples and min(self._known, default=-1) >= 0

    @property
    def example(self) -> str:
        """How the stat is written, unless as a plain number."""
        return self._examples[0].shown if self._examples else ""

    @property
    def date_order(self) -> str:
        """Whether the day or the month comes first, if the cards tell."""
        told = (k for k, n in DATE_ORDERS.items() if self._notations == [n])
        return next(told, "")

    @property
    def _has_currency(self) -> bool:
        """Whether the other cards put the unit first, as in £5."""
        return bool(self.stat.unit) and self.example.startswith(self.stat.unit)

    @cached_property
    def _notations(self) -> list[Notation]:
        """Those in which the other cards' texts have their values."""
        sample = self._examples[:SAMPLE_CARDS]
        odd = (t.shown for t in sample if not read_figure(t.shown))
        hinted = {each for text in odd for each in notations_of(text)}
        fits = {
            n: sum(n.read(t.shown) == t.value for t in sample) for n in hinted
        }
        return [n for n in hinted if fits[n] == max(fits.values())]

    def _figure(self, text: str) -> Figure:
        number = None if self._notations else read_figure(text)
        if number:
            return self._in_unit(text, number)
        notations = self._notations if self.has_values else notations_of(text)
        found = [f for n in notations if (f := read_notation(text, n))]
        if len({figure.value() for figure in found}) > 1:
            raise Refusal(
                f"{quoted(text)} could have its day or its month first. Write "
                "the month as a word."
            )
        if not found:
            raise self._unlike_the_rest(text)
        return found[0]

    def _in_unit(self, text: str, plain: Figure) -> Figure:
        """The figure in the stat's unit. In 340m, m is that or a million."""
        marks = {self.style.thousands, self.style.decimal}
        if plain.is_ambiguous and not marks & {*text}:
            raise self._unlike_the_rest(text)
        is_metres = plain.unit == "m" and not self._examples
        scaled = None if is_metres else read_figure(text, abbreviated=True)
        for figure in filter(None, (plain, scaled)):
            if same_unit(figure.unit, self.stat.unit) or not figure.unit:
                return figure
            if figure.unit == figure.currency and not self.stat.unit:
                return figure
        raise self._other_unit(text)

    def _other_unit(self, text: str) -> Refusal:
        if self.stat.unit:
            return Refusal(
                f"This stat is in {quoted(self.stat.unit)}. Convert "
                f"{quoted(text)} to that, and type the number."
            )
        return Refusal(
            f"{quoted(text)} has a unit, but the stat has none. Type the "
            "number alone, or first give the stat its unit."
        )

    def _unlike_the_rest(self, text: str) -> Refusal:
        example = quoted(self.example or self.style.show(1234.5))
        if not self.example and not any(map(str.isdigit, text)):
            return Refusal(f"{quoted(text)} is not a number, like {example}.")
        return Refusal(
            f"{quoted(text)} cannot be compared with the other cards. Write "
            f"it like {example}."
        )
