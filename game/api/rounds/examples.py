"""Examples for the API reference."""

from typing import Any

Json = dict[str, Any]

MOMENT = "2026-12-25T12:00:00Z"

NEW_ROUND: Json = {
    "id": "7b1e5c0a-42d9-4f36-9a8e-c3d07f61b254",
    "kind": "blind",
    "size": 2,
    "remaining": 2,
    "finished": False,
    "position": 1,
    "number_correct": 0,
    "percent_correct": 0.0,
    "guesses": [],
    "chance": None,
    "study_cards": None,
    "study_seconds": None,
    "stack_name": "",
    "stack_position": None,
    "cut_card": "",
    "created": MOMENT,
}
GUESS: Json = {
    "position": 1,
    "response": "3 of Hearts",
    "named": "3H",
    "card": "3H",
    "correct": True,
    "feedback": "Correct!",
    "explanation": "It was the 3 of Hearts.",
}
ROUND = NEW_ROUND | {
    "remaining": 1,
    "position": 2,
    "number_correct": 1,
    "percent_correct": 100.0,
    "guesses": [GUESS],
}
RECALL = NEW_ROUND | {"kind": "memorise", "study_seconds": 3.41}
BEST = {
    "id": NEW_ROUND["id"],
    "size": 13,
    "number_correct": 13,
    "study_seconds": 41.7,
    "created": MOMENT,
}
