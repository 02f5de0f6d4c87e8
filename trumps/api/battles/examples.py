"""Cards for the OpenAPI document."""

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
