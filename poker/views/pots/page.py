"""The pots of a hand, arranged for drawing."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from poker.rules import Payout, Showdown
from poker.rules.pots import Half, Pot, pots_unjudged
from poker.rules.wording import list_words
from poker.views.amounts import write_amount
from poker.views.layout import showdown_table
from poker.views.pots.form import PotsForm


@dataclass(frozen=True)
class Bill:
    """The pots, and once the cards are known, who takes them."""

    form: PotsForm
    chips: list[int]
    showdown: Showdown | None

    @property
    def payout(self) -> Payout:
        if self.showdown:
            return self.showdown.payout
        return pots_unjudged(self.chips, self.form.folded)

    @property
    def pots(self) -> list[dict[str, Any]]:
        return [
            {
                "amount": self._written(pot.amount),
                "contenders": list_words(
                    [self.form.names[seat] for seat in pot.contenders]
                ),
                **(self._award(self.showdown, pot) if self.showdown else {}),
            }
            for pot in self.payout.pots
        ]

    def _award(self, showdown: Showdown, pot: Pot) -> dict[str, Any]:
        has_low = any(share.half is Half.LOW for share in pot.shares)
        shares = [
            {
                "name": self.form.names[share.seat],
                "amount": self._written(share.amount),
                "half": share.half if has_low else "",
            }
            for share in pot.shares
        ]
        return {"shares": shares, "why": showdown.explain(pot)}

    @property
    def returns(self) -> list[tuple[str, str]]:
        returned = zip(self.form.names, self.payout.returned, strict=True)
        return [(name, self._written(n)) for name, n in returned if n]

    @property
    def totals(self) -> list[dict[str, Any]]:
        rows = self.form.names, self.chips, self.payout.payouts
        return [
            {
                "name": name,
                "put_in": self._written(put_in),
                "takes": self._written(takes),
                "net": self._written(takes - put_in, "+" * (takes > put_in)),
                "is_paid": takes > 0,
            }
            for name, put_in, takes in zip(*rows, strict=True)
        ]

    @property
    def table(self) -> dict[str, Any] | None:
        """The hands shown. Each pot has its own winners and reasons."""
        if not (self.showdown and self.showdown.shown):
            return None
        table = showdown_table(self.showdown)
        unranked = {"wins": False, "splits": False, "reason": ""}
        seats = [
            seat | unranked | {"name": name}
            for seat, name in zip(table["seats"], self.form.names, strict=True)
            if seat["hand"]
        ]
        return table | {"seats": seats}

    def _written(self, count: int, sign: str = "") -> str:
        return write_amount(count, self.form.unit, sign)


@require_safe
def pots(request: HttpRequest) -> HttpResponse:
    form = PotsForm(request)
    if url := form.url_after_button():
        return redirect(url)
    context = {"form": form, "bill": _bill(form)}
    return render(request, "poker/pots.html", context)


def _bill(form: PotsForm) -> Bill | None:
    if (chips := form.count_chips()) is None:
        return None
    showdown = form.settle(chips)
    return None if form.non_field_errors() else Bill(form, chips, showdown)
