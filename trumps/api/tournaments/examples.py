"""One small tournament, for the API reference."""

from trumps.api.matches import examples as match
from trumps.rules.shipped import shipped_id

ID = "5e0c1d74-93b6-4c2a-a7f1-0b8e6d2f4c19"
NEW = {
    "name": "Friday cup",
    "pack": str(shipped_id("heroes")),
    "format": "round_robin",
    "bots": ["hard"],
}
SUMMARY = {
    "id": ID,
    "name": "Friday cup",
    "status": "playing",
    "format": "round_robin",
    "pack_name": "Heroes",
    "round": 1,
    "rounds": 1,
    "deals": 1,
    "return_game": "same_order",
    "round_limit": 30,
    "turn_seconds": 60,
    "created": "2026-12-25T12:00:00Z",
    "class": None,
}
COUNTS = ["played", "points", "wins", "draws", "losses", "byes"]
TIE_BREAKS = ["buchholz", "head_to_head", "sonneborn_berger"]
NEWCOMER = dict.fromkeys(COUNTS + TIE_BREAKS, 0) | {
    "withdrawn": False,
    "away": False,
}
BOT = {"rank": 1, "entrant": 1, "name": "Hard bot 1", **NEWCOMER}
ADA = {"rank": 1, "entrant": 2, "name": "ada", **NEWCOMER}
PLAYING = SUMMARY | {
    "standings": [
        ADA | {"played": 1, "points": 1, "wins": 1},
        BOT | {"rank": 2, "played": 1, "losses": 1, "buchholz": 1},
    ],
    "takes_entries": True,
    "is_organiser": True,
    "your_entrant": 2,
    "your_match": match.ID,
    "invite_url": f"http://localhost:4000/trumps/tournaments/{ID}/",
}
STARTED = PLAYING | {"standings": [BOT, ADA]}
JOINED = STARTED | {
    "status": "waiting",
    "round": 0,
    "rounds": None,
    "your_match": None,
}
CREATED = JOINED | {"standings": [BOT], "your_entrant": None}
TABLE = {
    "number": 1,
    "round": 1,
    "finished": False,
    "sides": [
        {"entrant": 1, "name": "Hard bot 1", "points": 0},
        {"entrant": 2, "name": "ada", "points": 1},
    ],
    "results": ["second"],
    "dealt": 2,
}
GAME = {
    "game": 2,
    "status": "playing",
    "sealed": False,
    "stats": match.STATS,
    "round": 2,
    "picker": 0,
    "pot": 0,
    "seats": match.MATCH["seats"],
    "rounds": [match.ROUND],
}
