"""The classic routes written the stock way, to measure Cardsite against.

It shares Cardsite's models and rules. The rest is as `startproject` and the
DRF tutorial leave it: their middleware and ModelSerializer. SQLite has the
two options without which most battles would fail on its lock.
"""

import os
from hashlib import sha256
from random import SystemRandom

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import transaction
from django.urls import path

settings.configure(
    SECRET_KEY="benchmark",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    AUTH_USER_MODEL="players.Player",
    INSTALLED_APPS=[
        "django.contrib.auth",
        "django.contrib.contenttypes",
        "django.contrib.sessions",
        "rest_framework",
        "cardsite.players",
        "trumps",
    ],
    MIDDLEWARE=[
        "django.middleware.security.SecurityMiddleware",
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.common.CommonMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
        "django.middleware.clickjacking.XFrameOptionsMiddleware",
    ],
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": os.environ["BASELINE_DATABASE"],
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "init_command": "PRAGMA journal_mode=WAL",
            },
        }
    },
)
application = get_wsgi_application()

from rest_framework.decorators import api_view  # noqa: E402
from rest_framework.response import Response  # noqa: E402
from rest_framework.serializers import ModelSerializer  # noqa: E402

from cardsite.players.models import Player  # noqa: E402
from trumps.models.battles import Battle, HeroCard, HeroDeck  # noqa: E402
from trumps.rules import battle as rules  # noqa: E402


class CardSerializer(ModelSerializer):
    class Meta:
        model = HeroCard
        fields = rules.Hero._fields


def player_of(request):
    digest = sha256(request.headers["playerid"].encode()).hexdigest()
    return Player.objects.get(player_id_hash=digest)


def cards_of(player):
    return HeroCard.objects.filter(deck=player.pk).order_by("position")


@api_view()
def cards(request):
    deck = cards_of(player_of(request))
    return Response(CardSerializer(deck, many=True).data)


@api_view()
def next_card(request):
    return Response(CardSerializer(cards_of(player_of(request)).first()).data)


@api_view(["POST"])
def battle(request):
    player = player_of(request)
    with transaction.atomic():
        deck = HeroDeck.objects.select_for_update().get(player=player)
        top, rival = cards_of(player).first(), rules.roll_hero(SystemRandom())
        won = HeroCard(deck=deck, **rival._asdict())
        outcome = rules.judge_battle(top.hero, rival, request.data["field"])
        mine, theirs = CardSerializer([top, won], many=True).data
        move(deck, top, rules.cards_kept(top, won, outcome), outcome)
        Battle.objects.create(
            deck=deck,
            number=deck.played,
            field=request.data["field"],
            outcome=outcome,
            card=mine,
            opponent_card=theirs,
        )
    return Response({"outcome": outcome, "card": mine, "opponentCard": theirs})


def move(deck, top, kept, outcome):
    for place, card in enumerate(kept, deck.top + deck.size):
        card.position = place
        card.save()
    if not kept:
        top.delete()
    deck.top += 1
    deck.size += len(kept) - 1
    deck.add_outcome(outcome)
    deck.save()


urlpatterns = [
    path("cards", cards),
    path("next-card", next_card),
    path("battle", battle),
]
