"""Examples for the API reference."""

TIGRA = {
    "id": "0b0e6a52-5f0c-4f0e-9d55-3c1a7c9e2b41",
    "name": "Tigra",
    "strength": 41,
    "skill": 12,
    "size": 6.4,
    "popularity": 5,
}
DAREDEVIL = {
    "id": "9c7d1e80-2a4b-4c63-8f17-d5e0b6a3f924",
    "name": "Daredevil",
    "strength": 17,
    "skill": 26,
    "size": 9.1,
    "popularity": 7.3,
}
BATTLE = {
    "id": "3d6f0a1c-8e24-4b79-a5c0-71f2e9d84b36",
    "number": 1,
    "field": "strength",
    "outcome": "win",
    "card": TIGRA,
    "opponent_card": DAREDEVIL,
    "created": "2026-12-25T12:00:00Z",
}
CHANCE = {"field": "strength", "win": 0.82, "draw": 0.02, "loss": 0.16}
