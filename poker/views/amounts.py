"""Chips or money, as people type them."""

import re
from decimal import Decimal

from django import forms

from cardsite.refusals import quoted

CURRENCY = "$€£¥ "
# Thousands come in threes and cents in ones or twos, which tells them apart.
AMOUNT = re.compile(
    r"(?P<whole>[0-9]{0,15}|[1-9][0-9]{0,2}(?:[,.'’\s][0-9]{3}){1,4})"
    r"(?:[.,](?P<cents>[0-9]{1,2}))?"
)
POINT_THOUSANDS = re.compile(r"[0-9]+\.[0-9]{3}")


class AmountField(forms.Field):
    """An amount such as 1,200, $12.50 or 12,5, or None if it is empty."""

    def __init__(self, label: str, placeholder: str = "") -> None:
        box = {"inputmode": "decimal", "placeholder": placeholder}
        widget = forms.TextInput(box)
        super().__init__(label=label, required=False, widget=widget)

    def to_python(self, value: str | None) -> Decimal | None:
        text = (value or "").strip()
        return read_typed_amount(text) if text else None


def read_typed_amount(text: str) -> Decimal:
    number = text.strip(CURRENCY)
    if POINT_THOUSANDS.fullmatch(number):
        raise forms.ValidationError(
            f"{quoted(text)} is ambiguous: leave out the point if it marks "
            "thousands."
        )
    if not (number and (found := AMOUNT.fullmatch(number))):
        raise forms.ValidationError(
            f"{quoted(text)} is not an amount. Write one like 250 or 12.50."
        )
    whole = re.sub(r"\D", "", found["whole"])
    return Decimal(f"0{whole}.{found['cents'] or 0}")


def write_amount(count: int, unit: Decimal, sign: str = "") -> str:
    """So many of the smallest chip, with cents only if that has them."""
    return f"{count * unit:{sign},.{2 if unit % 1 else 0}f}".replace("-", "−")
