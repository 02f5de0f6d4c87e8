"""The drill question that a step of a recital asks."""

from collections.abc import Sequence

from cardsite.cards import FULL_DECK
from game.rules.drills.questions import Fact, QuestionKind
from game.rules.stacks.passage import Passage


def fact_recited(
    passage: Passage, codes: Sequence[str], cut_card: str, index: int
) -> Fact:
    """What one must know to name `codes[index]`, the cards being in the
    recital's order: the card before it is the cue, if they are neighbours."""
    position = passage.positions[index]
    cue_at = [passage.cut, *passage.positions][index]
    step = -1 if passage.backwards else 1
    # Only in a whole deck does the top card follow the bottom card.
    if cue_at is None or (cue_at + step - position) % len(FULL_DECK):
        return QuestionKind.POSITION_TO_CARD, str(position), codes[index]
    kind = (
        QuestionKind.PREVIOUS_CARD
        if passage.backwards
        else QuestionKind.NEXT_CARD
    )
    return kind, [cut_card, *codes][index], codes[index]
