"""The Guess room's examples for the API reference."""

from typing import Any

from game.rules.drills.memory import usual_waits
from game.rules.stacks.published import PUBLISHED

Json = dict[str, Any]

DAY = "2026-12-25"
MOMENT = f"{DAY}T12:00:00Z"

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
    "group_size": 1,
    "study_groups": None,
    "study_seconds": None,
    "stack_name": "",
    "stack_position": None,
    "cut_card": "",
    "backwards": False,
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
    "milliseconds": None,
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

STACK: Json = {
    "id": "e05a9d47-6c13-4b82-b7f1-28c4a6d9035e",
    "name": "Opener",
    "cards": ["4C", "QH"],
    "credit": "",
    "note": "",
    "warnings": [],
}
PEGS: Json = {
    "cards": {"4C": {"person": "Nelson", "action": "salutes"}},
    "positions": {"1": {"word": "tie"}},
}
MNEMONICA = STACK | {
    "id": "mnemonica",
    "name": PUBLISHED["mnemonica"].name,
    "cards": PUBLISHED["mnemonica"].codes.split(),
    "credit": PUBLISHED["mnemonica"].credit,
}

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
            "shown": ["1"],
            "choices": [],
        },
        {
            "id": "card_to_position:4C",
            "kind": "card_to_position",
            "prompt": "4C",
            "text": "At which position is the 4 of Clubs?",
            "wants_position": True,
            "shown": ["4C"],
            "choices": [],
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
BATCH = {
    "answers": [
        {
            "id": "3f0c2a9e-51b7-4d68-8c14-7a9be0d25f43",
            "question": "position_to_card:1",
            "response": "4C",
            "milliseconds": 850,
            "answered_at": MOMENT,
        }
    ]
}
RECEIPTS = {
    "answers": [
        {"status": "stored", "correct": True, "code": None, "detail": None}
    ],
    "lessons": [],
    "guesses": [],
}
STANDING = {
    "due_on": DAY,
    "taught": True,
    "learned": False,
    "streak_needed": 2,
    "wait": 0,
}
KIT = {
    "id": STACK["id"],
    "name": "Opener",
    "made_at": MOMENT,
    "utc_offset_minutes": 0,
    "today": {"answers": 2, "accuracy": 50.0, "median_milliseconds": 850},
    "cards": [
        {"position": 1, "card": "4C", "card_peg": "car", "position_peg": "tie"}
    ],
    "questions": [
        DRILL["questions"][0]
        | {
            "answer": "4C",
            "explanation": "The 4 of Clubs is at 1.",
            "hint": "",
            "card": "4C",
            "first": 1,
            "last": 1,
            "terms": ["1", "4C"],
            "scheduled": True,
        }
    ],
    "schedule": {"position_to_card:1": STANDING},
    "new_standing": STANDING,
    "waits": list(usual_waits()),
    "lesson_size": 4,
    "quarters": [],
    "exercise_kinds": ["distance"],
    "slow_milliseconds": 4000,
    "longest_milliseconds": 3_600_000,
    "feedback": {"right": "Correct!", "wrong": "Incorrect."},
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
