"""Filters that write a review's amounts in their unit."""

from django import template

from poker.rules.history.money import Unit

register = template.Library()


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
