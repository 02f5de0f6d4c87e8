"""What the columns under a header hold: cards, positions and pegs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from game.rules.stacks.pegs import Owner, Slot

CARD_HEADINGS = {
    "card": r"(playing )?cards?|(card )?code|card name",
    "value": r"(card )?(value|rank)s?|face|pips?",
    "suit": r"(card )?suits?",
}
# The plainest first. The last may head a mere count of the rows.
POSITION_HEADINGS = [
    r"stack (position|pos|order|#|no|number)",
    r"(card )?position|pos|order",
    r"#|no|nr|index|card (#|no|number)",
]
PEG_HEADING = re.compile(
    r"(?:(?P<card>card)|(?P<position>position|pos|number))?(?:['’]s)? ?"
    r"(?:(?:peg |pao )?(?P<part>person|action|object)"
    r"|(?:peg |key ?)?word|peg|mnemonic|image)s?"
)


@dataclass
class Layout:
    """The columns of one list of cards. A sheet may have several abreast."""

    span: range
    card: dict[str, int] = field(default_factory=dict)  # By CARD_HEADINGS.
    position: int | None = None
    pegs: dict[Slot, int] = field(default_factory=dict)

    @property
    def names_a_card(self) -> bool:
        return "card" in self.card or {"value", "suit"} <= self.card.keys()

    @property
    def used(self) -> set[int | None]:
        return {self.position, *self.card.values(), *self.pegs.values()}


def plain_heading(cell: str) -> str:
    return " ".join(cell.casefold().replace("_", " ").strip(" .:").split())


def position_rank(heading: str) -> int | None:
    """Its place in POSITION_HEADINGS, if it heads positions."""
    patterns = enumerate(POSITION_HEADINGS)
    return next((at for at, p in patterns if re.fullmatch(p, heading)), None)


def layouts_of(header: Sequence[str]) -> list[Layout]:
    """A heading that comes again starts another list, side by side."""
    headings = list(map(plain_heading, header))
    layouts, start = [], 0
    for end in [*_repeats_of_first(headings), len(headings)]:
        layout = _layout(headings, range(start, end))
        if layout.names_a_card:
            layouts.append(layout)
            start = end
        elif layouts and end == len(headings):
            layouts[-1] = _layout(headings, range(layouts[-1].span.start, end))
    return layouts


def peg_layout(header: Sequence[str]) -> Layout | None:
    """The columns of a list of pegs, which may name positions alone."""
    headings = list(map(plain_heading, header))
    layout = _layout(headings, range(len(headings)))
    ranks = {at: position_rank(heading) for at, heading in enumerate(headings)}
    ranked = [(rank, at) for at, rank in ranks.items() if rank is not None]
    # Without a heading that says so, the numbers are in the first column.
    layout.position = min(ranked)[1] if ranked else 0
    return layout if layout.pegs and len(header) > 1 else None


def _role(heading: str) -> str | None:
    if position_rank(heading) is not None:
        return "position"
    roles = CARD_HEADINGS.items()
    return next((r for r, p in roles if re.fullmatch(p, heading)), None)


def _repeats_of_first(headings: list[str]) -> list[int]:
    """Where the first heading recurs or, failing that, the first role."""
    for labels in (headings, list(map(_role, headings))):
        first = next(filter(None, labels), None)
        found = [at for at, label in enumerate(labels) if label == first]
        if first and found[1:]:
            return found[1:]
    return []


def _layout(headings: list[str], span: range) -> Layout:
    layout, follows_position = Layout(span), False
    for column in span:
        if role := _role(headings[column]):
            follows_position = role == "position"
        if role in CARD_HEADINGS:
            layout.card.setdefault(role, column)
        for slot in _peg_slots(headings[column], layout, follows_position):
            layout.pegs.setdefault(slot, column)
    return layout


def _peg_slots(
    heading: str, so_far: Layout, follows_position: bool
) -> Iterator[Slot]:
    """A plain “Peg” is the card's. Beside the positions it is theirs if it
    comes before the card, or if the card has one already."""
    if match := PEG_HEADING.fullmatch(heading):
        part = match["part"] or "word"
        is_spare = not so_far.card or (Owner.CARD, part) in so_far.pegs
        is_implied = follows_position and is_spare and not match["card"]
        of_position = match["position"] or is_implied
        yield Owner.POSITION if of_position else Owner.CARD, part
