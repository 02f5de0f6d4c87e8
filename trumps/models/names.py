"""What a seat or an entrant is called, where a player's name will not do."""

from collections import Counter

from cardsite.players.details import name_key


def numbered_name(number: int, bot: str = "") -> str:
    """A bot's name or, with no bot, that of a player who has gone."""
    return f"{bot.title()} bot {number}" if bot else f"Player {number}"


def numbered_namesakes(names: dict[int, str]) -> dict[int, str]:
    """The names by number. Those that are alike also get their number."""
    uses = Counter(map(name_key, names.values()))
    return {
        number: f"{name} ({number})" if uses[name_key(name)] > 1 else name
        for number, name in names.items()
    }
