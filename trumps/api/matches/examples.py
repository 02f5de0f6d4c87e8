"""One small match, for the API reference."""

from trumps.api.packs.examples import ANIMAL_CARDS, ANIMALS
from trumps.rules.shipped import shipped_id

ID = "9b1c7e52-4a0d-4f63-8d27-c35e6f1a08b4"
NEW_MATCH = {"pack": str(shipped_id("heroes")), "bots": ["normal"]}
STATS = ANIMALS["stats"]
ELK = {"name": "Elk", "values": [600, 4]}
OWL, ANT = ANIMAL_CARDS
EEL = {"name": "Eel", "values": [3, 0]}
PACK = {"name": "Animals", "stats": STATS, "cards": [OWL, ELK, EEL, ANT]}
ROUND = {
    "number": 1,
    "picker": 0,
    "stat": "Mass",
    "cards": [
        {"seat": 0, "card": ELK, "value": 600},
        {"seat": 1, "card": OWL, "value": 1.5},
    ],
    "winner": 0,
    "pot": 0,
    "timed_out": False,
}
SEAT = {"kind": "person", "outcome": None, "resigned": False}
MATCH = {
    "id": ID,
    "status": "playing",
    "pack_name": "Animals",
    "stats": STATS,
    "round": 2,
    "round_limit": 30,
    "turn_seconds": 60,
    "deadline": "2026-12-25T12:01:05Z",
    "picker": 0,
    "your_seat": 0,
    "your_turn": True,
    "your_card": EEL,
    "outcome": None,
    "pot": 0,
    "seats": [
        {"name": "ada", "cards": 3, **SEAT},
        {"name": "grace", "cards": 1, **SEAT},
    ],
    "recent_rounds": [ROUND],
    "rated": False,
    "why_unrated": "pack",
    "sealed": False,
    "rematch": None,
    "invite_url": f"http://localhost:4000/trumps/matches/{ID}/join/",
    "join_code": None,
    "challenge": None,
}
DEALT = MATCH | {
    "round": 1,
    "your_card": ELK,
    "seats": [{"name": name, "cards": 2, **SEAT} for name in ("ada", "grace")],
    "recent_rounds": [],
}
RESIGNED = MATCH | {
    "status": "finished",
    "round": 1,
    "deadline": None,
    "picker": None,
    "your_turn": False,
    "your_card": None,
    "outcome": "loss",
    "pot": 3,
    "seats": [
        SEAT
        | {"name": "ada", "cards": 0, "outcome": "loss", "resigned": True},
        SEAT | {"name": "grace", "cards": 1, "outcome": "win"},
    ],
}
SUMMARY = {
    "id": ID,
    "status": "playing",
    "pack_name": "Animals",
    "players": ["ada", "grace"],
    "your_turn": True,
    "outcome": None,
    "created": "2026-12-25T12:00:00Z",
}
