"""A player with rows of every model, and every route filled in with them."""

import re

from django.urls import URLResolver, get_resolver
from django.utils import timezone

from cardsite.players.models import IdempotencyKey, RateLimitCounter
from tests.factories import (
    classes,
    guess,
    live,
    matches,
    packs,
    pictures,
    poker,
    reviews,
    work,
)
from tests.factories.players import PlayerFactory
from tests.factories.ratings import RatedGameFactory, RatingFactory
from tests.factories.tournaments import finished_tournament
from trumps.models.matches import Match
from trumps.rules.battle import Field
from trumps.services import battles

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")


def furnish(player):
    """The player's new ids, by the names that they have in routes."""
    stack = guess.StackFactory(player=player)
    guess.DrillItemFactory(stack=stack)
    guess.DrillAnswerFactory(player=player, stack=stack)
    poker.LinkedRangeFactory()
    RatingFactory(player=player)
    RatedGameFactory.create_batch(2, player=player)
    IdempotencyKey.objects.create(player=player, key=str(stack.pk))
    RateLimitCounter.objects.create(key=str(stack.pk), expires=timezone.now())
    school_class = classes.SchoolClassFactory(teacher=player)
    pupil = classes.MembershipFactory(school_class=school_class)
    pictured = pictures.pictured_pack(player)
    assignment = work.AssignmentFactory(school_class=school_class)
    work.AttemptFactory(assignment=assignment, membership=pupil)
    quiz = live.LiveQuizFactory(school_class=school_class)
    live.LiveSeatFactory(quiz=quiz, membership=pupil)
    return {
        "quiz_id": quiz.pk,
        "assignment_id": assignment.pk,
        "prediction_id": work.PredictionFactory(player=player).pk,
        "drill_id": work.SetDrillFactory(player=player).pk,
        "class_id": school_class.pk,
        "teacher_id": player.pk,
        "pupil_id": pupil.public_id,
        "key": stack.pk,
        "round_id": guess.GuessFactory(player=player).round_id,
        "workout_id": poker.WorkoutFactory(player=player).pk,
        "range_id": poker.SavedRangeFactory(player=player).pk,
        "review_id": reviews.review_of(player).pk,
        "battle_id": battles.fight(player, Field.SIZE).pk,
        "pack_id": pictured.pk,
        "picture_key": pictured.cards[0]["picture"],
        "draft_id": packs.PackDraftFactory(player=player).pk,
        "match_id": _match_in_play(player),
        "game_id": matches.passed_game(player),
        "tournament_id": finished_tournament(player, school_class),
        "code": _challenge_to(player).code,
        "number": 1,
        "index": 0,
    }


def _challenge_to(player):
    host = matches.SeatFactory()
    return matches.InvitationFactory(match=host.match, challenged=player)


def _match_in_play(player):
    friend = PlayerFactory()
    matches.MatchRecordFactory(player=friend, wins=1)
    piles = [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]]
    match_id = matches.match_between(player, friend, piles=piles)
    matches.MatchRoundFactory(match=Match.objects.get(pk=match_id), number=0)
    return match_id


def routes(patterns=None, prefix="/"):
    """Every route but the admin's, as written: /guess/rounds/<uuid:id>/."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(entry.pattern)
        if not isinstance(entry, URLResolver):
            yield route
        elif route != "/admin/":
            yield from routes(entry.url_patterns, route)


def pages():
    return [route for route in routes() if route.endswith("/")]


def filled(route, ids):
    ids = {"name": "api", "uidb64": "x", "token": "x", **ids}
    return PARAMETER.sub(lambda found: str(ids[found[1]]), route)
