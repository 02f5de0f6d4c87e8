"""Pegs: the images by which a player remembers cards and positions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace

from cardsite.cards import Card
from cardsite.refusals import Refusal, quoted

PEG_LENGTH = 100
SCENE = ("person", "action", "object")
PARTS = ("word", *SCENE)

Subject = Card | int  # What a peg stands for: a card, or a position.
Change = tuple[Subject, str, str]  # A subject, a part and its new text.
# A card's code or a position, and then the filled parts of its peg.
PegsData = dict[str, dict[str, dict[str, str]]]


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

    def __bool__(self) -> bool:
        return bool(self.word or self.person or self.action or self.object)

    def __str__(self) -> str:
        scene = " ".join(filter(None, [self.person, self.action, self.object]))
        return ": ".join(filter(None, [self.word, scene]))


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


def _checked(text: str) -> str:
    text = " ".join(text.split())
    if len(text) > PEG_LENGTH:
        raise BadPeg(
            f"{quoted(text)} is too long for a peg: the most is {PEG_LENGTH} "
            "characters."
        )
    return text
