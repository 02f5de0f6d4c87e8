"""Play Top Trumps on a Cardsite server, or on the original one."""

from trumps_client import errors
from trumps_client.client import Client
from trumps_client.errors import TrumpsError
from trumps_client.heroes import FIELDS, Battle, Card, Chance, Profile
from trumps_client.player import Player

__all__ = [
    "FIELDS",
    "Battle",
    "Card",
    "Chance",
    "Client",
    "Player",
    "Profile",
    "TrumpsError",
    "errors",
]
