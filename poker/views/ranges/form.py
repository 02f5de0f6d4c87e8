"""The form of a tool that takes ranges, which may be too long to link."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import Any
from urllib.parse import quote_plus, urlencode

from django.db.models import QuerySet
from django.http import HttpRequest, QueryDict

from cardsite.players.rate_limits import UPLOADS
from cardsite.players.sessions import current_player
from cardsite.refusals import RateLimited
from poker.models.ranges import NAME_LENGTH, SavedRange
from poker.rules.ranges.reader import LONGEST_RANGE
from poker.services import linked_ranges
from poker.services.saved_ranges import ranges_of
from poker.views.tool_form import ToolForm
from poker.views.variants import Variant

# A redirect carries it in the headers, to which nginx gives 4 KB by default.
LONGEST_QUERY = 2_000
LONGEST_UNKEYED = 200  # For each box of a query that is longer.
FORGOTTEN = "This link’s range is no longer kept. Paste the range again."
NO_LINK = "A table this long gets its link once its mistakes are put right."


class RangesForm(ToolForm):
    """A long one is sent by POST. In its address, each long range is stored
    and stands as its key."""

    longest_query = LONGEST_QUERY
    name_length = NAME_LENGTH
    why_no_link = ""

    def read_request(self, request: HttpRequest) -> QueryDict:
        asked = (request.POST or request.GET).copy()
        for name in self.state_names:
            if name in asked:
                asked[name] = linked_ranges.text_for(str(asked[name]))
        return asked

    def clean(self) -> dict[str, Any]:
        for name, text in self.state.items():
            if linked_ranges.KEY.fullmatch(text):
                self.add_error(name, FORGOTTEN)
        return self.cleaned_data

    @property
    def is_long(self) -> bool:
        return len(urlencode(self.state)) > LONGEST_QUERY

    @cached_property
    def saved_ranges(self) -> QuerySet[SavedRange]:
        return ranges_of(current_player(self.request)).defer("text")

    def make_link(self) -> None:
        """Store what the link needs. Call it once all errors are known."""
        if self.is_live and self.is_long and self.errors:
            self.why_no_link = NO_LINK
            return
        try:
            self.link = self.request.build_absolute_uri(
                self.url_of(self.state)
            )
        except RateLimited as refusal:
            self.why_no_link = f"This table has no link yet. {refusal}"

    def url_after_button(self) -> str | None:
        """Any other POST leads to its own address, unless it was refused."""
        if url := super().url_after_button():
            return url
        is_plain_post = self.request.method == "POST" and not self.is_live
        if is_plain_post and not self.non_field_errors():
            return self.url_of({**self.state, "go": ""})
        return None

    def url_of(
        self, state: Mapping[str, str], variant: Variant | None = None
    ) -> str:
        return super().url_of(shortened(self.request, state), variant)


def shortened(
    request: HttpRequest, state: Mapping[str, str]
) -> dict[str, str]:
    """The state, with keys for its long texts if it is too long to link."""
    if len(urlencode(state)) <= LONGEST_QUERY:
        return dict(state)
    admit = partial(UPLOADS.enforce, request)
    return {
        name: linked_ranges.key_for(_storable(text), admit)
        if len(quote_plus(text)) > LONGEST_UNKEYED
        else text
        for name, text in state.items()
    }


def _storable(text: str) -> str:
    """Enough of a text to be read, or refused, as the whole would be."""
    return text[: LONGEST_RANGE + 1].replace("\0", "�")
