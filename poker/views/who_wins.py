"""The three pages of the Who wins tab, which hand one table between them.

A table is written in the fields of the side pots page, which has them all.
What another page has no box for rides along in its `rest`.
"""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from django.urls import reverse

from poker.views.seats import SEATS
from poker.views.tool_form import ToolForm
from poker.views.variants import Variant

PAGES = {"showdown": "Showdown", "pots": "Side pots", "hand": "One hand"}

Table = Mapping[str, str]


class WhoWinsForm(ToolForm):
    page: str  # Its key in PAGES.
    pages = PAGES

    @property
    def rest(self) -> str:
        return self.asked.get("rest", "")

    @property
    def table(self) -> Table:
        """The table that came here, with what this page now says of it."""
        rest = dict(parse_qsl(self.rest, keep_blank_values=True))
        boxes = _boxes(self.page, rest)
        state = self.state.items()
        return rest | {boxes.get(name, name): text for name, text in state}

    def url_of(self, state: Table, variant: Variant | None = None) -> str:
        """The address. The rest stays while each seat keeps its player."""
        is_kept = self.rest and ("add" in self.asked or "switch" in self.asked)
        rest = {"rest": self.rest} if is_kept else {}
        return super().url_of({**state, **rest}, variant)

    def url_after_button(self) -> str | None:
        if (page := self.asked.get("to", "")) not in PAGES:
            return super().url_after_button()
        state = _state_on(page, self.table) if self.own_state() else {}
        return reverse(f"poker:{page}", query=self.variant.query | state)


def _boxes(page: str, table: Table) -> dict[str, str]:
    """The table's field behind each of a page's boxes for hands."""
    if page == "pots":
        return {}
    still_in = [seat for seat in SEATS if not table.get(f"f{seat[1:]}")]
    names = ["cards"] if page == "hand" else SEATS
    return dict(zip(names, still_in, strict=False))


def _state_on(page: str, table: Table) -> dict[str, str]:
    if page == "pots":
        return dict(table)
    boxes = _boxes(page, table) | {"board": "board"}
    shown = {box: table[name] for box, name in boxes.items() if name in table}
    rest = {
        name: text
        for name, text in table.items()
        # An empty box for cards still says that the seat is there.
        if name not in boxes.values() and (text or name in SEATS)
    }
    return shown | ({"rest": urlencode(rest)} if rest else {})
