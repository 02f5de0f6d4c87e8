"""The worked example that each tool opens on, in each game.

An Omaha hand is written with six cards, and cut to the size being played.
"""

from collections.abc import Mapping

from poker.views.variants import Variant

Examples = Mapping[str, Mapping[str, str]]

HAND: Examples = {
    "holdem": {"cards": "AS 2H 3D 4C 5S"},
    "omaha": {"cards": "KH QS JD 10C 4S 3C", "board": "AH 9H 6H 2H KC"},
    "omaha_hilo": {"cards": "AH 3S QC QD JS 10S", "board": "2C 5D 8H KS KD"},
    "short_deck": {"cards": "AS 6H 7D 8C 9S"},
    "short_deck_trips": {"cards": "9S 9H 9D 10C 8S 7H 6D"},
}
SHOWDOWN: Examples = {
    "holdem": {
        "board": "AC AD 6S 6H 2C",
        "p1": "QD 3S",
        "p2": "JH 10H",
        "p3": "5C 5D",
    },
    "omaha": {
        "board": "AH 9H 6H 2H KC",
        "p1": "KH QS JD 10C 4S 3C",
        "p2": "8H 7H 5C 5D JS QC",
        "p3": "AS AD 7C 8D 4C 3S",
    },
    "omaha_hilo": {
        "board": "2C 5D 8H KS KD",
        "p1": "AH 3S QC QD JS 10S",
        "p2": "AS 3D KH 9C JD 10D",
        "p3": "AD 2H 7C 9S JH 10H",
    },
    "short_deck": {
        "board": "AH 9H 9C 7H 6S",
        "p1": "KH JH",
        "p2": "AS 9D",
        "p3": "8C QD",
    },
    "short_deck_trips": {
        "board": "9H 9C 7H 6S KD",
        "p1": "AS 9D",
        "p2": "10D 8C",
        "p3": "KS QS",
    },
}
SHORT_DECK_JOB = {
    "p1": "TT+, AJs+, KQs, AKo",
    "p2": "Jh Th",
    "board": "Ah 9h 8c",
}
EQUITY: Examples = {
    "holdem": {
        "p1": "22+, A2s+, K9s+, Q9s+, J9s+, T9s, 98s, 87s, ATo+, KJo+, QJo",
        "p2": "Ah Qh",
        "board": "Kh 7h 2d",
    },
    "omaha": {
        "p1": "As Ad Kd 7c 2d 2c",
        "p2": "Jh Th 8s 7s 4c 3d",
        "board": "Qh 9d 5h",
    },
    "omaha_hilo": {
        "p1": "As 2s 3d Jh Qd Jc",
        "p2": "Kc Kd Qc Th 9h 9d",
        "board": "4s 7d Ks",
    },
    "short_deck": SHORT_DECK_JOB,
    "short_deck_trips": SHORT_DECK_JOB,
}
# Two all-ins, a bet that is not called in full, and a fold.
STAKES = {
    "n1": "Ann", "c1": "50",
    "n2": "Ben", "c2": "200",
    "n3": "Cy", "c3": "260",
    "n4": "Dee", "c4": "75", "f4": "on", "p4": "",
}  # fmt: skip
SPLIT = {
    "board": "KS 9D 7C 4H 2S",
    "p1": "KH KD",
    "p2": "AC 9S",
    "p3": "AD 9H",
}
POTS: Examples = {
    game: {**STAKES, **cards}
    for game, cards in {**SHOWDOWN, "holdem": SPLIT}.items()
}
RANGES: Examples = {
    "holdem": {"range": EQUITY["holdem"]["p1"], "board": "Qh 9h 5c"},
}


def example_for(examples: Examples, variant: Variant) -> dict[str, str]:
    dealt = max(variant.game.hole_sizes)

    def cut(text: str) -> str:
        cards = text.split()
        is_hand = len(cards) == dealt
        return " ".join(cards[: variant.hole_size]) if is_hand else text

    example = examples[variant.game.code]
    return {name: cut(text) for name, text in example.items()}
