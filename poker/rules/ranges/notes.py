"""How a token was read, where tools disagree about it."""

from cardsite.refusals import quoted

SENTENCES = {
    "connector": "{token} was read as {hand} alone. For the connectors "
    "upward, write {hand}-{top}.",
    "one_suffix": "{token} was read as {first}-{last}.",
    "downward": "{token} was read as {first}-{last}.",
    "top": "{token} was read by each hand’s equity against a random hand. "
    "Other tools order hands differently.",
    "percent": "{token} was read as a weight of {percent:g}%.",
    "whole": "{token} was read as a weight of 100%. For 1%, write 1%.",
    "lasting": "{token} was read as a weight of {percent:g}% that holds "
    "until the next.",
    "any_kicker": "{token} was read as any hand with that rank, the pair "
    "included.",
    "any_suited": "{token} was read as any suited hand with that rank, not "
    "as spades.",
}


class Notes:
    """The first disputed token of each kind in one range, explained."""

    def __init__(self) -> None:
        self._by_kind: dict[str, str] = {}

    def add(self, kind: str, token: str, **terms: object) -> None:
        if kind not in self._by_kind:
            said = SENTENCES[kind].format(token=quoted(token), **terms)
            self._by_kind[kind] = said

    @property
    def sentences(self) -> tuple[str, ...]:
        return tuple(self._by_kind.values())
