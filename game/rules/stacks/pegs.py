"""Pegs: the images by which a player remembers cards and positions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from enum import Enum, auto

from cardsite.cards import FULL_DECK, Card
from cardsite.refusals import Refusal, quoted
from cardsite.tables.table import tidy_cell

PEG_LENGTH = 100
SCENE = ("person", "action", "object")
PARTS = ("word", *SCENE)

Subject = Card | int  # What a peg stands for: a card, or a position.
Change = tuple[Subject, str, str]  # A subject, a part and its new text.
# A card's code or a position, and then the filled parts of its peg.
PegsData = dict[str, dict[str, dict[str, str]]]


class Owner(Enum):
    """Whose peg is written beside a card: the card's, or its position's."""

    CARD = auto()
    POSITION = auto()

    def choose(self, card: Card, position: int) -> Subject:
        return card if self is Owner.CARD else position


Slot = tuple[Owner, str]  # An owner and a part.


class BadPeg(Refusal):
    code = "invalid_peg"


@dataclass(frozen=True)
class Peg:
    """A word, or a person, an action and an object. Empty, it is false."""

    word: str = ""
    person: str = ""
    action: str = ""
    object: str = ""

    @property
    def parts(self) -> dict[str, str]:
        """Those that are filled."""
        return {part: text for part, text in asdict(self).items() if text}

    @property
    def scene(self) -> str:
        return " ".join(filter(None, [self.person, self.action, self.object]))

    def __bool__(self) -> bool:
        return bool(self.word or self.scene)

    def __str__(self) -> str:
        return ": ".join(filter(None, [self.word, self.scene]))


@dataclass(frozen=True)
class Group:
    """Cards that are studied together, and each one's part in their story."""

    first: int  # The position of its first card.
    cards: Sequence[Card]
    images: Sequence[str]

    @property
    def story(self) -> str:
        """A card that has no peg stands in it as itself."""
        parts = zip(self.images, self.cards, strict=True)
        told = " ".join(image or f"({card})" for image, card in parts)
        return told if any(self.images) else ""


@dataclass(frozen=True)
class Pegs:
    """One set of pegs. A card's peg goes with the card wherever it lies."""

    filled: Mapping[Subject, Peg] = field(default_factory=dict)

    @classmethod
    def from_data(cls, data: PegsData) -> "Pegs":
        cards = data.get("cards", {}).items()
        positions = data.get("positions", {}).items()
        return cls(
            {Card.parse(code): Peg(**parts) for code, parts in cards}
            | {int(number): Peg(**parts) for number, parts in positions}
        )

    def as_data(self) -> PegsData:
        data: PegsData = {"cards": {}, "positions": {}}
        for subject, peg in self.filled.items():
            if isinstance(subject, Card):
                data["cards"][subject.code] = peg.parts
            else:
                data["positions"][str(subject)] = peg.parts
        return data

    def __bool__(self) -> bool:
        return bool(self.filled)

    def of(self, subject: Subject) -> Peg:
        """The peg of a card or of a position, which may be empty."""
        return self.filled.get(subject, Peg())

    def as_changes(self) -> Iterator[Change]:
        for subject, peg in self.filled.items():
            yield from ((subject, *part) for part in peg.parts.items())

    def changed(self, changes: Iterable[Change]) -> "Pegs":
        """With those parts rewritten. Empty text removes a part."""
        pegs = dict(self.filled)
        for subject, part, text in changes:
            before = pegs.get(subject, Peg())
            pegs[subject] = replace(before, **{part: _checked(text)})
        return Pegs({subject: peg for subject, peg in pegs.items() if peg})

    def groups(self, cards: Sequence[Card], size: int) -> list[Group]:
        starts = range(0, len(cards), size)
        parts = {at + 1: cards[at : at + size] for at in starts}
        return [
            Group(at, each, self.story(each)) for at, each in parts.items()
        ]

    def story(self, cards: Sequence[Card]) -> list[str]:
        """One image for each of up to three cards that are seen together.

        The first card gives its person, the second its action and the third
        its object. The last card also gives whatever the scene still lacks.
        """
        roles = [SCENE[at : at + 1] for at in range(len(cards) - 1)]
        roles.append(SCENE[len(roles) :])
        return list(map(self._image, cards, roles))

    def _image(self, card: Card, roles: Sequence[str]) -> str:
        peg = self.of(card)
        played = (peg.parts[role] for role in roles if role in peg.parts)
        return " ".join(played) or peg.word or str(peg)


def parse_position(text: str) -> int:
    if text not in map(str, range(1, len(FULL_DECK) + 1)):
        raise BadPeg(f"{quoted(text)} is not a position from 1 to 52.")
    return int(text)


def _checked(text: str) -> str:
    text = " ".join(tidy_cell(text).split())
    if len(text) > PEG_LENGTH:
        raise BadPeg(
            f"{quoted(text)} is too long for a peg: the most is {PEG_LENGTH} "
            "characters."
        )
    return text
