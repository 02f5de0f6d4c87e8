"""Examples for the API's document."""

from drf_spectacular.utils import OpenApiExample

from poker.rules.history.example import EXAMPLE

TEXT = EXAMPLE.split("\n\n")[-1]
SUMMARY = {
    "id": "3c9d1f0e-58a7-4b62-9e41-7d20c5b8a6f3",
    "name": "A pasted hand",
    "hands": 1,
    "differences": 0,
    "created": "2026-12-25T12:00:00Z",
}
TOTAL = {"hands": 1, "winnings": 25, "adjusted_winnings": 1.2}
START = dict.fromkeys(TOTAL, 0)
WINNINGS = {"currency": "USD", "tournament": "", "total": TOTAL}
REVIEW = SUMMARY | {
    "skipped": [],
    "winnings": [WINNINGS | {"points": [START, TOTAL]}],
}
IMPORT = {
    "name": "March.zip",
    "found": 10_000,
    "done": 4200,
    "created": "2026-12-25T12:00:00Z",
}
HAND = {
    "number": 1,
    "site": "PokerStars",
    "site_id": "1003",
    "game": "holdem",
    "played": "2026-03-14 20:05:00",
    "stakes": "$0.25/$0.50",
    "currency": "USD",
    "tournament": "",
    "pot": 53,
    "big_blind": 0.5,
    "winners": ["Hero"],
    "site_pot": 53,
    "site_winners": ["Hero"],
    "agrees": True,
    "is_all_in": True,
    "is_showdown": True,
    "is_repeat": False,
    "hero": "Hero",
    "cards": ["QS", "QD"],
    "board": ["JC", "7D", "3S", "3C", "8D"],
    "winnings": 25,
    "adjusted_winnings": 1.2,
}
CALL = {
    "player": "Hero",
    "move": "call",
    "amount": 25,
    "is_all_in": False,
    "pot": 53,
    "to_call": 25,
    "pot_odds": 0.4717,
}
PREFLOP = {
    "name": "preflop",
    "run": 0,
    "board": [],
    "pot": 0,
    "equities": {"Hero": 0.5379, "Otter": 0.4621},
    "steps": [CALL],
}
POT = {
    "pot": 0,
    "run": 0,
    "amount": 53,
    "winners": ["Hero"],
    "explanation": "Two pair, queens and threes, beats a pair of threes.",
}
REPLAY = {
    "hand": HAND,
    "seats": [
        {"number": 1, "name": "Hero", "stack": 58, "cards": ["QS", "QD"]}
    ],
    "streets": [PREFLOP],
    "pots": [POT],
    "text": TEXT,
}
FIGURES = OpenApiExample(
    "Answer",
    "number,site,site_id,played,…\r\n1,PokerStars,1003,2026-03-14 20:05:00,…",
    media_type="text/csv",
    response_only=True,
)
HISTORY = OpenApiExample(
    "Answer", TEXT, media_type="text/plain", response_only=True
)
