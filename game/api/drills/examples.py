"""Examples for the API reference."""

from typing import Any

from game.api.stacks.examples import STACK

Json = dict[str, Any]

DAY = "2026-12-25"
MOMENT = f"{DAY}T12:00:00Z"

DRILL: Json = {
    "turn": 0,
    "due": 2,
    "answers_left": 4,
    "next_due_on": DAY,
    "questions": [
        {
            "id": "position_to_card:1",
            "kind": "position_to_card",
            "prompt": "1",
            "text": "Which card is at position 1?",
            "wants_position": False,
        },
        {
            "id": "card_to_position:4C",
            "kind": "card_to_position",
            "prompt": "4C",
            "text": "At which position is the 4 of Clubs?",
            "wants_position": True,
        },
    ],
    "lesson": [{"position": 2, "card": "QH"}],
    "learned": 1,
    "unlearned": 1,
}
REPLY = {
    "question": "position_to_card:1",
    "response": "4C",
    "milliseconds": 850,
    "turn": 0,
}
ANSWER = {
    "stack_name": "Opener",
    "kind": "position_to_card",
    "prompt": "1",
    "answer": "4C",
    "response": "4C",
    "correct": True,
    "feedback": "Correct!",
    "explanation": "The 4 of Clubs is at 1.",
    "milliseconds": 850,
    "rating": "good",
    "practice": False,
    "day": DAY,
    "created": MOMENT,
}
DUE = {
    "due": 2,
    "stacks": [
        {
            "id": STACK["id"],
            "name": "Opener",
            "due": 2,
            "scheduled": 2,
            "next_due_on": DAY,
        }
    ],
}

TALLY: Json = {"answers": 2, "accuracy": 50.0, "median_milliseconds": 850}
UNASKED: Json = {"answers": 0, "accuracy": None, "median_milliseconds": None}
RECORD = TALLY | {"position": 1, "card": "4C"}
PROGRESS = {
    "cards": [RECORD, UNASKED | {"position": 2, "card": "QH"}],
    "days": [TALLY | {"day": DAY}],
    "weakest": [RECORD],
    "confusions": [{"card": "4C", "mistaken_for": "QH", "times": 1}],
}
