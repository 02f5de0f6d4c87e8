"""A ruling in whole sentences. Facts alone choose which one is said."""

from collections.abc import Sequence

from poker.rules import wording
from poker.rules.ruling import Decider, Ruling, decider, deciding_place
from poker.rules.strength import Category, Strength

SENTENCES = {
    "wins": "{who} wins",
    "split": "{who} split the pot",
    "leads": "{who} leads so far",
    "are_level": "{who} are level so far",
    "made_hand": "{subject} beats {other_hand}.",
    "two_pair": "{who} have two pair, {first} up; {highers} beat {lowers}.",
    "full_house": "{who} have a full house with three {first}; {highers} "
    "beat {lowers}.",
    "kicker": "{who} have {hand}; the {higher} kicker beats the {lower}.",
    "flush": "{who} have {hand}; on the {nth} card, the {higher} beats the "
    "{lower}.",
    "tie_so_far": "{who} have {whole_hand}.",
    "tie_on_board": "{who} play the board: {whole_hand}, so the pot is split.",
    "tie": "{who} have {whole_hand}; only five cards count, so the pot is "
    "split.",
    "lost_to_hand": "Loses to {hand}.",
    "lost_to_pair": "{highers} beat {lowers}.",
    "lost_to_kicker": "The {higher} kicker beats the {lower}.",
    "lost_to_flush": "On the {nth} card, the {higher} beats the {lower}.",
    "counterfeit": "A third pair, the {pair}, does not count.",
}


def verdict(winners: Sequence[int], is_over: bool) -> str:
    """A headline: who has the pot, or is ahead in it."""
    alone, shared = ("wins", "split") if is_over else ("leads", "are_level")
    key = alone if len(winners) == 1 else shared
    return _say(key, who=wording.name_players(winners))


def explain_pot(ruling: Ruling, board_plays: bool, is_over: bool) -> str:
    """Why the best hand beats the next best, or why it does not."""
    match ruling.decider, ruling.best.category:
        case Decider.MADE_HAND, _:
            key = "made_hand"
        case Decider.SECOND_GROUP, category:
            key = category.value
        case Decider.KICKER, category:
            key = "flush" if category is Category.FLUSH else "kicker"
        case _ if is_over:
            key = "tie_on_board" if board_plays else "tie"
        case _:
            key = "tie_so_far"
    who = wording.name_group(ruling.contenders, ruling.players)
    return _say(key, who=who, **_terms(ruling.best, ruling.runner_up))


def explain_seat(best: Strength, own: Strength, lost_pair: int | None) -> str:
    """One player's counterfeited pair, if any, and why they lose, if so."""
    is_flush = best.category is Category.FLUSH
    key = {
        Decider.MADE_HAND: "lost_to_hand",
        Decider.SECOND_GROUP: "lost_to_pair",
        Decider.KICKER: "lost_to_flush" if is_flush else "lost_to_kicker",
    }.get(decider(best, own))
    said = [_say(key, **_terms(best, own))] if key else []
    if lost_pair:
        said.insert(0, _say("counterfeit", pair=wording.PLURALS[lost_pair]))
    return " ".join(said)


def _terms(best: Strength, other: Strength) -> dict[str, str]:
    """The parameters of a sentence that compares these two hands."""
    is_close = best.level == other.level and best != other
    place = deciding_place(best, other) if is_close else 0
    return {
        "subject": wording.name_hand(best, wording.SUBJECTS),
        "hand": wording.name_hand(best),
        "whole_hand": wording.name_hand_with_kickers(best),
        "other_hand": wording.name_hand(other),
        "first": wording.PLURALS[best.ranks[0]],
        "nth": wording.ORDINALS[place],
        "higher": wording.RANKS[best.ranks[place]],
        "lower": wording.RANKS[other.ranks[place]],
        "highers": wording.PLURALS[best.ranks[place]],
        "lowers": wording.PLURALS[other.ranks[place]],
    }


def _say(key: str, **terms: str) -> str:
    return wording.capitalised(SENTENCES[key].format(**terms))
