"""Examples of set work, for the API's document."""

NEW_ASSIGNMENT = {
    "title": "Two sorts",
    "activity": "predict",
    "settings": {"algorithms": ["insertion", "merge"]},
    "due": "2027-01-08T15:30",
    "attempts": 2,
}
PUPILS_ASSIGNMENT = {
    "id": "a7c41d09-52be-4e63-9f18-0d6b3e8c72a5",
    "class_id": "5e92b7f3-1c08-4d4a-b6e1-83f7a20c9d54",
    "title": "Two sorts",
    "activity": "predict",
    "description": "Predict the next move: insertion, merge",
    "same_cards": True,
    "due": "2027-01-08T15:30:00Z",
    "attempts": 2,
    "created": "2027-01-04T09:00:00Z",
}
ASSIGNMENT = PUPILS_ASSIGNMENT | {
    "settings": {
        "algorithms": ["insertion", "merge"],
        "size": 6,
        "questions": 5,
    }
}
WORK = {"predict": "3f0b8a47-61d2-4c95-8e7a-b24c90d5e613"}
ATTEMPT = WORK | {
    "id": "c18e5f60-7a3d-4b29-a4c7-96d02e1b8f35",
    "assignment": ASSIGNMENT["id"],
    "number": 1,
    "score": 0,
    "answered": 0,
    "out_of": 10,
    "finished": False,
    "late": False,
    "created": "2027-01-04T09:05:00Z",
    "finished_at": None,
}
PUPIL = "0b6d92c4-e875-4f1a-8d30-4c5a7e19b2f6"
QUESTION = (
    "Insertion sort of 8♠ 3♥ Q♦ 5♣ 10♥ 2♦, step 2: 8♠ and 3♥ are compared. "
    "What is the next operation?"
)
ANSWER = {
    "question": QUESTION,
    "solution": "Swap 8♠ and 3♥",
    "response": "Swap 8♠ and 3♥",
    "correct": True,
}
MARKED_ATTEMPT = ATTEMPT | {
    "score": 1,
    "answered": 1,
    "pupil": PUPIL,
    "name": "Ada",
    "answers": [ANSWER],
}
RESULT = {
    "assignment": ASSIGNMENT["id"],
    "score": 8,
    "out_of": 10,
    "answered": 10,
    "finished": True,
    "late": False,
    "attempts": 1,
}
RESULTS = {
    "assignments": [PUPILS_ASSIGNMENT],
    "pupils": [{"id": PUPIL, "name": "Ada", "results": [RESULT]}],
}
MISS = {
    "question": QUESTION,
    "solution": "Swap 8♠ and 3♥",
    "asked": 28,
    "missed": 11,
    "wrong_answer": "Compare 8♠ and Q♦",
    "wrong_answer_count": 9,
    "study_url": "/sort/?algorithm=insertion&cards=8S+3H+QD+5C+10H+2D&step=2",
}
