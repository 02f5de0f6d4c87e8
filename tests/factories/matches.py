from datetime import timedelta

import factory
from django.db.transaction import atomic
from django.utils import timezone

from tests.factories.players import PlayerFactory
from trumps.models.invitations import Invitation
from trumps.models.matches import Match, MatchRecord, Seat
from trumps.models.rounds import MatchRound
from trumps.rules.packs.pack import Pack, PackCard, Stat
from trumps.services.matches import lobby, passing
from trumps.services.matches.dealing import lay_table
from trumps.services.matches.referee import catch_up
from trumps.services.packs.snapshots import take_snapshot

# "Rung 9" beats "Rung 1" on Height, loses on Price, and ties on Wheels.
LADDER = Pack(
    "Ladder",
    (Stat("Height", "m"), Stat("Price", lower_wins=True), Stat("Wheels")),
    tuple(PackCard(f"Rung {n}", (n, n, 4)) for n in range(10)),
)


class MatchFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Match

    pack_name = LADDER.name
    snapshot = factory.LazyFunction(atomic(lambda: take_snapshot(LADDER)))
    round_limit = 30
    turn_seconds = 60


class InvitationFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Invitation

    match = factory.SubFactory(MatchFactory)
    code = factory.Sequence("{:06}".format)


class SeatFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Seat

    match = factory.SubFactory(MatchFactory)
    number = 0
    player = factory.SubFactory(PlayerFactory)


class MatchRoundFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = MatchRound

    match = factory.SubFactory(MatchFactory)
    number = 1
    picker = 0
    stat = 0
    cards = [[0, 9], [1, 1]]
    winner = 0
    pot = 0


class MatchRecordFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = MatchRecord

    player = factory.SubFactory(PlayerFactory)


def match_between(host, *friends, piles=None, **settings):
    """The id of a match of LADDER, with `piles` of rungs if given."""
    match_id = lobby.create(host, LADDER, open_seats=len(friends), **settings)
    for friend in friends:
        lobby.join(friend, match_id)
    if piles:
        stack_piles(match_id, piles)
    return match_id


def passed_game(owner, names=("Mia", "Dad"), piles=None, **settings):
    """The id of a pass-and-play game of LADDER."""
    game_id = passing.create(owner, LADDER, names, **settings)
    if piles:
        stack_piles(game_id, piles)
    return game_id


@atomic
def deal_match(pack, sitters, seed="", round_limit=30):
    """The id of a match whose first pick went by lot."""
    terms = {"round_limit": round_limit, "turn_seconds": 60}
    seats = [
        Seat(bot=s) if isinstance(s, str) else Seat(player=s) for s in sitters
    ]
    return catch_up(lay_table(pack, seats, seed, **terms).pk).match.pk


def stack_piles(match_id, piles):
    match = Match.objects.get(pk=match_id)
    match.table_data["piles"] = piles
    match.save()


def run_out_the_clock(match_id):
    long_ago = timezone.now() - timedelta(days=2)
    Match.objects.filter(pk=match_id).update(deadline=long_ago)
