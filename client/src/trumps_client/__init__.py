"""Play Top Trumps on a Cardsite server, or on the original one."""

from trumps_client import errors
from trumps_client.arena import Score
from trumps_client.client import Client
from trumps_client.errors import TrumpsError
from trumps_client.heroes import FIELDS, Battle, Card, Chance, Profile
from trumps_client.match_state import Match, Round, Seat
from trumps_client.packs import Pack, PackCard, Stat
from trumps_client.player import Player
from trumps_client.records import Leader, Rating, Record
from trumps_client.tournaments import Tournament

__all__ = [
    "FIELDS",
    "Battle",
    "Card",
    "Chance",
    "Client",
    "Leader",
    "Match",
    "Pack",
    "PackCard",
    "Player",
    "Profile",
    "Rating",
    "Record",
    "Round",
    "Score",
    "Seat",
    "Stat",
    "Tournament",
    "TrumpsError",
    "errors",
]
