"""Published stacks. Each order was checked against two or three public
copies or its generating rule, not against the books."""

from dataclasses import dataclass
from functools import cached_property

from cardsite.cards import Card, parse_cards


@dataclass(frozen=True)
class PublishedStack:
    name: str
    credit: str
    codes: str
    note: str = ""

    @cached_property
    def cards(self) -> list[Card]:
        return parse_cards(self.codes)


PUBLISHED = {
    "mnemonica": PublishedStack(
        "Mnemonica",
        "Juan Tamariz",
        "4C 2H 7D 3C 4H 6D AS 5H 9S 2S QH 3D QC "
        "8H 6S 5S 9H KC 2D JH 3S 8S 6H 10C 5D KD "
        "2C 3H 8D 5C KS JD 8C 10S KH JC 7S 10H AD "
        "4S 7H 4D AC 9C JS QD 7C QS 10D 6C AH 9D",
    ),
    "aronson": PublishedStack(
        "Aronson",
        "Simon Aronson",
        "JS KC 5C 2H 9S AS 3H 6C 8D AC 10S 5H 2D "
        "KD 7D 8C 3S AD 7S 5S QD AH 8S 3D 7H QH "
        "5D 7C 4H KH 4D 10D JC JH 10C JD 4S 10H 6H "
        "3C 2S 9H KS 6S 4C 8H 9C QS 6D QC 2C 9D",
    ),
    "redford": PublishedStack(
        "Redford",
        "Patrick Redford",
        "QH 2S 5D 8C JH KS 10H 7C 4D AS 8H 5C 2D "
        "QS 9H 6C 3D 10S 7H 4C AD JS 9S 6H 3C KD "
        "QD 10D 7S 4H AC JD 8S 5H 2C 2H QC 9D 6S "
        "3H KC 4S AH JC 8D 5S 3S KH 10C 7D 6D 9C",
    ),
    "memorandum": PublishedStack(
        "Memorandum",
        "Woody Aragón",
        "JS 7C 10H AD 4C 7H 4D AS 4H 7D 4S AH 10D "
        "7S JC KD 10S 8C JH AC KS 5C 8H 3D QS KH "
        "9C QH 6C 9H 2D 3C 6H 5D 2S 3H 8D 5S KC "
        "JD 8S 10C 2C 5H 6D 3S 2H 9D 6S QC QD 9S",
    ),
    "si_stebbins": PublishedStack(
        "Si Stebbins",
        "popularised by Si Stebbins (William Coffrin), c. 1898",
        "AC 4H 7S 10D KC 3H 6S 9D QC 2H 5S 8D JC "
        "AH 4S 7D 10C KH 3S 6D 9C QH 2S 5D 8C JH "
        "AS 4D 7C 10H KS 3D 6C 9H QS 2D 5C 8H JS "
        "AD 4C 7H 10S KD 3C 6H 9S QD 2C 5H 8S JD",
        note="Cyclic. Start card and suit order (CHaSeD or SHoCkeD) vary "
        "by performer.",
    ),
    "eight_kings": PublishedStack(
        "Eight Kings",
        "traditional (no inventor found)",
        "8C KH 3S 10D 2C 7H 9S 5D QC 4H AS 6D JC "
        "8H KS 3D 10C 2H 7S 9D 5C QH 4S AD 6C JH "
        "8S KD 3C 10H 2S 7D 9C 5H QS 4D AC 6H JS "
        "8D KC 3H 10S 2D 7C 9H 5S QD 4C AH 6S JD",
        note="Cyclic.",
    ),
}
