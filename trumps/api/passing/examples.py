"""One small pass-and-play game, for the API reference."""

from trumps.api.matches import examples as match

NAMES = ["Mia", "Dad"]
NEW_GAME = {"pack": match.NEW_MATCH["pack"], "names": NAMES}
DEALT = {
    "id": match.ID,
    "status": "playing",
    "pack_name": "Animals",
    "stats": match.STATS,
    "round": 1,
    "round_limit": 30,
    "turn_seconds": 0,
    "deadline": None,
    "version": 1,
    "picker": 0,
    "card": None,
    "pot": 0,
    "seats": [{"name": name, "cards": 2, **match.SEAT} for name in NAMES],
    "recent_rounds": [],
    "rematch": None,
}
LIFTED = DEALT | {"version": 2, "card": match.ELK}
MOVE = {"seat": 0, "stat": "Mass", "round": 1}
PLAYED = DEALT | {
    "round": 2,
    "version": 3,
    "seats": [
        {"name": "Mia", "cards": 3, **match.SEAT},
        {"name": "Dad", "cards": 1, **match.SEAT},
    ],
    "recent_rounds": [match.ROUND],
}
LEFT = DEALT | {
    "status": "finished",
    "round": 0,
    "version": 2,
    "picker": None,
    "pot": 2,
    "seats": [
        match.SEAT | {"name": "Mia", "cards": 2, "outcome": "win"},
        match.SEAT
        | {"name": "Dad", "cards": 0, "outcome": "loss", "resigned": True},
    ],
}
SUMMARY = {
    "id": match.ID,
    "status": "playing",
    "pack_name": "Animals",
    "players": NAMES,
    "created": "2026-12-25T12:00:00Z",
}
