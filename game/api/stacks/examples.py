"""Examples for the API reference."""

from typing import Any

from game.rules.stacks.published import PUBLISHED

STACK: dict[str, Any] = {
    "id": "e05a9d47-6c13-4b82-b7f1-28c4a6d9035e",
    "name": "Opener",
    "cards": ["4C", "QH"],
    "credit": "",
    "note": "",
    "warnings": [],
}
MNEMONICA = STACK | {
    "id": "mnemonica",
    "name": PUBLISHED["mnemonica"].name,
    "cards": PUBLISHED["mnemonica"].codes.split(),
    "credit": PUBLISHED["mnemonica"].credit,
}
