"""Examples for the API reference."""

from drf_spectacular.utils import OpenApiExample

ANIMALS = {
    "id": "0b9f6c1e-52d7-4e83-9a40-c7e1f38d2a65",
    "name": "Animals",
    "size": 2,
    "stats": [
        {"name": "Mass", "unit": "kg", "lower_wins": False},
        {"name": "Legs", "unit": "", "lower_wins": True},
    ],
    "number_style": "1,234.5",
    "shipped": False,
    "shared": False,
    "revision": 1,
    "link": "http://localhost:4000/trumps/packs/"
    "0b9f6c1e-52d7-4e83-9a40-c7e1f38d2a65/",
    "created": "2026-12-25T12:00:00Z",
}
ANIMAL_CARDS: list[dict[str, object]] = [
    {
        "name": "Owl",
        "values": [1.5, 2],
        "shown": [],
        "note": "",
        "picture": None,
    },
    {
        "name": "Ant",
        "values": [None, 6],
        "shown": [],
        "note": "",
        "picture": None,
    },
]
BLANK = {key: ANIMALS[key] for key in ("name", "stats")}
WHOLE = ANIMALS | {"cards": ANIMAL_CARDS}
PICTURE = (
    "http://localhost:4000/api/v1/trumps/pictures/"
    "3f8a1c5e9b7d42e6a0c4d81f6b2e7a95"
)
PICTURED = ANIMALS | {
    "cards": [ANIMAL_CARDS[0] | {"picture": PICTURE}, ANIMAL_CARDS[1]]
}
UPLOAD = {
    "name": "Animals",
    "text": "Name,Mass (kg),Legs\nOwl,1.5,2\nAnt,n/a,6",
    "lower_wins": ["Legs"],
}
PREVIEW = {key: WHOLE[key] for key in ("name", "stats", "cards")} | {
    "pictures": ["", ""],
    "warnings": [],
    "question": None,
    "name_column": "Name",
    "transpose": False,
    "header_row": 1,
    "number_style": "1,234.5",
    "note_column": None,
    "separator": "comma",
    "sheet": None,
    "sheets": [],
    "rows": [
        {"place": "row 2", "name": "Owl", "is_card": True},
        {"place": "row 3", "name": "Ant", "is_card": True},
    ],
    "columns": [
        {"place": "column A", "name": "Name", "kind": "text"},
        {"place": "column B", "name": "Mass", "kind": "numbers"},
        {"place": "column C", "name": "Legs", "kind": "numbers"},
    ],
}
BALANCE = [
    {
        "name": name,
        "best_stat": stat,
        "chance": chance,
        "cannot_lose": bool(chance),
        "cannot_win": not chance,
    }
    for name, stat, chance in [("Owl", "Mass", 1.0), ("Ant", "Legs", 0.0)]
]
EXPORT = OpenApiExample(
    "Answer",
    '"Name","Mass (kg)","Legs (lower wins)"\r\n"Owl",1.5,2\r\n"Ant","",6\r\n',
    media_type="text/csv",
    response_only=True,
)
