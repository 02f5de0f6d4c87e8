"""Filters that write a review's amounts, shares and names."""

from django import template

from poker.rules.history.money import Unit
from poker.rules.wording import list_words

register = template.Library()
register.filter("in_words", list_words)


@register.filter
def amount(hundredths: int, unit: Unit) -> str:
    return unit.write(abs(hundredths))


@register.filter
def gain(hundredths: int, unit: Unit) -> str:
    """An amount with its sign."""
    return unit.write(hundredths, plus="+")


@register.filter
def percent(share: float) -> float:
    return 100 * share
