"""A pack's values as a card shows them."""

from decimal import Decimal

# Below this a number may be a year, which takes no thousands mark.
GROUPED_FROM = 10_000


def show_number(value: float, grouped: bool = True) -> str:
    exact = Decimal(f"{value:.15g}")
    if value and not 1e-7 <= abs(value) < 1e15:
        return f"{exact:e}".replace("+", "")
    return format(
        exact, ",f" if grouped and abs(value) >= GROUPED_FROM else "f"
    )
