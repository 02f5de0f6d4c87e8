"""The ways to weight a token: AKs:0.5, [50]AKs[/50] and 50.0:AKs."""

import re
from collections.abc import Iterable, Iterator

from cardsite.refusals import quoted
from poker.rules.errors import RangeError
from poker.rules.ranges.notes import Notes
from poker.rules.ranges.tokens import NUMBER

PLACES = 9
WEIGHT = re.compile(rf"((?:{NUMBER})(?:[eE][-+]?[0-9]{{1,3}})?)(%?)")
WEIGHT_TAG = re.compile(rf"(\[/?(?:{NUMBER})%?\])")
LEADING_WEIGHT = re.compile(rf"({NUMBER}):(.+)")
DECIMAL_COMMA = re.compile(r"[:@] ?0,[0-9]+(?![\w+-])|,[0-9]{6}:")


def refuse_decimal_comma(text: str) -> None:
    if found := DECIMAL_COMMA.search(text):
        raise RangeError(
            f"{quoted(found[0])} is ambiguous: write a weight with a point, "
            "as in AKs:0.5, or put a space after the comma."
        )


class Weigher:
    """Reads tokens in order, since one weight may hold for several."""

    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self.lasting = 1.0
        self.closing_tag = ""

    def weigh(self, tokens: Iterable[str]) -> Iterator[tuple[str, float]]:
        """Each token that names hands, less its weight, and that weight."""
        for token in tokens:
            if token == self.closing_tag:
                self.lasting, self.closing_tag = 1.0, ""
            elif token[0] == "[" and WEIGHT_TAG.fullmatch(token):
                self._open(token)
            elif ":" not in token and "@" not in token:
                yield token, self.lasting
            else:
                yield self._weighed(self._less_leading_weight(token))
        if self.closing_tag:
            raise _unpaired(self.closing_tag)

    def _open(self, tag: str) -> None:
        if self.closing_tag or tag[1] == "/":
            raise _unpaired(self.closing_tag or tag)
        self.lasting = _of_percent(tag.strip("[%]"), tag)
        self.closing_tag = f"[/{tag[1:]}"

    def _less_leading_weight(self, token: str) -> str:
        found = LEADING_WEIGHT.fullmatch(token)
        # In 99:0.5 the first number is a hand.
        if not found or ("." not in found[1] and WEIGHT.fullmatch(found[2])):
            return token
        self.lasting = _of_percent(found[1], token)
        if self.lasting < 1:
            self.notes.add("lasting", token, percent=100 * self.lasting)
        return found[2]

    def _weighed(self, token: str) -> tuple[str, float]:
        name, mark, weight = token.partition("@" if "@" in token else ":")
        if not mark or not name:
            return token, self.lasting
        return name, self._own_weight(weight, token)

    def _own_weight(self, text: str, token: str) -> float:
        if not (found := WEIGHT.fullmatch(text)):
            raise _bad_weight(token)
        if found[2]:
            return _of_percent(found[1], token)
        if (weight := round(float(found[1]), PLACES)) > 1:
            self.notes.add("percent", token, percent=weight)
            return _of_percent(found[1], token)
        if weight == 1 and "@" in token:
            self.notes.add("whole", token)
        return weight


def _of_percent(number: str, token: str) -> float:
    if (weight := round(float(number) / 100, PLACES)) > 1:
        raise _bad_weight(token)
    return weight


def _bad_weight(token: str) -> RangeError:
    return RangeError(
        f"{quoted(token)} needs a weight from 0 to 1, or a percentage up to "
        "100, as in AKs:0.5 or AKs:50%."
    )


def _unpaired(tag: str) -> RangeError:
    return RangeError(
        f"{quoted(tag.replace('/', ''))} has no partner. Write a weight in "
        "brackets like [50]AKs, AQs[/50]."
    )
