"""Deciding at the deal whether a match is rated, and rating its result."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from cardsite.players.models import Player
from trumps.models.matches import Match, Seat
from trumps.models.ratings import RatedGame, Rating
from trumps.rules import Outcome, fairness
from trumps.rules.bots import STAND_IN
from trumps.rules.fairness import Eligibility, Unrated
from trumps.rules.ratings import Skill


def decide_if_rated(match: Match, seats: Sequence[Seat]) -> None:
    """Mark a match that is being dealt. The caller saves it."""
    why = match.terms.objection or _objection_to_players(seats)
    match.rated, match.why_unrated = why is None, why or ""


def rate(match: Match, seats: Sequence[Seat], rounds: int) -> None:
    """Move the ratings of a finished match's two seats, if results count."""
    players = [seat.player_id for seat in seats]
    locked = Rating.objects.select_for_update().order_by("pk")
    ratings = {rating.pk: rating for rating in locked.filter(pk__in=players)}
    met = [_skill_shown(seat, ratings.get(seat.player_id)) for seat in seats]
    for seat, rival in zip(seats, reversed(seats), strict=True):
        if (own := ratings.get(seat.player_id)) and _counts(seat, rounds):
            skill = own.skill.after(Outcome(seat.outcome), met[rival.number])
            _store(own, skill, seat, rival)


def list_as_program(player: Player, is_program: bool = True) -> None:
    others = Rating.objects.filter(is_program=not is_program)
    others.filter(player=player).update(is_program=is_program)


def _objection_to_players(seats: Sequence[Seat]) -> Unrated | None:
    players = [seat.player for seat in seats if seat.player]
    eligible = [_eligibility(each, _open_rating(each)) for each in players]
    meetings = _meetings(*players) if len(players) > 1 else 0
    return fairness.objection_to_players(eligible, meetings)


def _open_rating(player: Player) -> Rating:
    """The row that `rate` will move, made at a player's first fair deal."""
    # Without a password, an account that has a playerID came by the API.
    by_api = bool(player.player_id_hash) and not player.has_usable_password()
    rating, _ = Rating.objects.get_or_create(
        player=player, defaults={"is_program": by_api}
    )
    return rating


def _eligibility(player: Player, rating: Rating) -> Eligibility:
    age = timedelta() if player.is_guest else timezone.now() - player.created
    return Eligibility(rating.games, _unfinished(player).count(), age)


def _unfinished(player: Player) -> QuerySet[Seat]:
    return Seat.objects.filter(player=player, outcome="", match__rated=True)


def _meetings(player: Player, rival: Player) -> int:
    """Their rated games this week, with any that counted for only one."""
    pair, since = [player, rival], timezone.now() - fairness.WEEK
    games = RatedGame.objects.filter(rival__in=pair, created__gt=since)
    finished = max(games.filter(player=each).count() for each in pair)
    playing = _unfinished(player).filter(match__seats__player=rival)
    return finished + playing.count()


def _skill_shown(seat: Seat, rating: Rating | None) -> Skill:
    """That of whoever made most of the seat's picks."""
    if rating and not fairness.was_left_to_stand_in(*_missed_of_picks(seat)):
        return rating.skill
    return Skill.of_bot(seat.bot or STAND_IN, seat.match.pack_name)


def _counts(seat: Seat, rounds: int) -> bool:
    missed, _ = _missed_of_picks(seat)
    return fairness.result_counts(Outcome(seat.outcome), missed, rounds)


def _missed_of_picks(seat: Seat) -> tuple[int, int]:
    picks = seat.match.rounds.filter(picker=seat.number)
    timed_out = list(picks.values_list("timed_out", flat=True))
    return sum(timed_out), len(timed_out)


def _store(rating: Rating, skill: Skill, seat: Seat, rival: Seat) -> None:
    change = skill.value - rating.value
    rating.add_game(skill)
    rating.save()
    RatedGame.objects.create(
        player_id=rating.pk,
        number=rating.games,
        match_id=seat.match_id,
        rival_id=rival.player_id,
        outcome=seat.outcome,
        value=skill.value,
        deviation=skill.deviation,
        change=change,
    )
