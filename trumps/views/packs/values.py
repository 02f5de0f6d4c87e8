"""The box in which one of a card's values is typed."""

from typing import Any

from django import forms

from cardsite.refusals import Refusal
from trumps.rules.packs.pack import Pack
from trumps.rules.packs.typed import Typed, ValueReader, typed_values


class ValueField(forms.CharField):
    """A stat's value on the card at `place`. It cleans to a `Typed`."""

    def __init__(self, pack: Pack, index: int, place: int) -> None:
        stat, others = pack.stats[index], typed_values(pack, index)
        self.stored = others.pop(place) if place < len(others) else Typed()
        self.reader = ValueReader(stat, pack.number_style, others)
        example = self.reader.example
        keys = "decimal" if self.reader.needs_only_digits else "text"
        super().__init__(
            label=f"{stat.label} ({stat.unit})" if stat.unit else stat.label,
            required=False,
            max_length=140,
            initial=self.reader.write(self.stored),
            help_text=f"Written like {example}" if example else "",
            widget=forms.TextInput({"inputmode": keys, "autocomplete": "off"}),
        )

    def clean(self, value: Any) -> Typed:
        text = super().clean(value)
        try:
            is_same = text == self.initial
            return self.stored if is_same else self.reader.read(text)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal
