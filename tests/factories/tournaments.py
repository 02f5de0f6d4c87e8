import factory
from django.db.transaction import atomic

from tests.factories.matches import LADDER, run_out_the_clock
from tests.factories.players import PlayerFactory
from trumps.models.matches import Match, Seat
from trumps.models.tournaments import Entrant, Pairing, Tournament
from trumps.services.matches import moves
from trumps.services.packs.snapshots import take_snapshot
from trumps.services.tournaments import entries, organising, progress


class TournamentFactory(factory.django.DjangoModelFactory):
    """A round robin of LADDER, in games of two picks."""

    class Meta:
        model = Tournament

    name = "Friday cup"
    organiser = factory.SubFactory(PlayerFactory)
    pack_name = LADDER.name
    snapshot = factory.LazyFunction(atomic(lambda: take_snapshot(LADDER)))
    format = "round_robin"
    deals = 1
    return_game = "same_order"
    round_limit = 2
    turn_seconds = 60


class EntrantFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Entrant

    tournament = factory.SubFactory(TournamentFactory)
    number = factory.LazyAttribute(lambda e: e.tournament.entrants.count() + 1)
    player = factory.Maybe("bot", None, factory.SubFactory(PlayerFactory))
    bot = ""


class PairingFactory(factory.django.DjangoModelFactory):
    """A bye."""

    class Meta:
        model = Pairing

    first = factory.SubFactory(EntrantFactory)
    tournament = factory.SelfAttribute("first.tournament")
    number = 1
    round = 1
    finished = True


def tournament_of(*entrants, **fields):
    """A tournament of players and of bots' names, that has not started."""
    tournament = TournamentFactory(**fields)
    for entrant in entrants:
        if isinstance(entrant, str):
            EntrantFactory(tournament=tournament, bot=entrant)
        else:
            entries.join(entrant, tournament)
    return tournament


def started(*entrants, **fields):
    tournament = tournament_of(*entrants, **fields)
    organising.start(tournament)
    return settle(tournament)


def finished_tournament(organiser, school_class):
    return started(
        "easy",
        "hard",
        organiser=organiser,
        school_class=school_class,
        return_game="none",
    ).pk


def settle(tournament):
    """Takes every step that is due, as the schedule soon would."""
    while progress.due_tournaments().filter(pk=tournament.pk).exists():
        progress.take_step(tournament.pk)
    tournament.refresh_from_db()
    return tournament


def games_in_play(tournament):
    games = Match.objects.filter(pairing__tournament=tournament)
    return list(games.filter(status="playing"))


def game_of(player):
    return Seat.objects.get(player=player, outcome="").match


def pick(match):
    """The picker plays Height."""
    state = Match.objects.get(pk=match.pk).load_state()
    picker = match.seats.get(number=state.picker).player
    moves.play_move(picker, match.pk, "Height", state.round)


def play_game(match):
    while Match.objects.get(pk=match.pk).status == "playing":
        pick(match)


def play_round(tournament):
    round = tournament.round
    while settle(tournament).round == round and games_in_play(tournament):
        for match in games_in_play(tournament):
            play_game(match)
    return tournament


def play_to_the_end(tournament):
    while tournament.status == "playing":
        play_round(tournament)
    return tournament


def let_clocks_run_out(tournament):
    for match in games_in_play(tournament):
        run_out_the_clock(match.pk)
    return settle(tournament)
