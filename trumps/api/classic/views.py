from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.authentication import PlayerIdAuthentication
from cardsite.api.idempotency import idempotent
from cardsite.api.views import EntranceView, PlayerView
from cardsite.commits import shares_commit
from cardsite.players.policy import require_sign_up
from cardsite.players.rate_limits import NEW_PLAYERS
from trumps.api.classic import schema
from trumps.rules.battle import Field
from trumps.services import battles, decks

DETAILS = ["username", "birthdate", "email"]


class ClassicView(PlayerView):
    # No cookies: GET /buy-card changes things, and CSRF guards no GET.
    authentication_classes = (PlayerIdAuthentication,)
    pagination_class = None


class Ping(EntranceView):
    @schema.ping
    def get(self, request: Request) -> Response:
        """Needs no player."""
        return Response({"status": "OK"})


class Register(EntranceView):
    rate_limit = NEW_PLAYERS

    def check_permissions(self, request: Request) -> None:
        """Refuse a closed site's callers before their body is read."""
        require_sign_up()

    @schema.register
    def post(self, request: Request) -> Response:
        """Keep the playerID: it is your credential, and is shown once."""
        player_id, heroes = decks.register(*map(request.data.get, DETAILS))
        cards = [hero.as_data() for hero in heroes]
        return Response({"playerID": player_id, "cards": cards})


class Profile(ClassicView):
    @schema.profile
    def get(self, request: Request) -> Response:
        """What you gave when you registered."""
        return Response({key: getattr(self.player, key) for key in DETAILS})


class Cards(ClassicView):
    @schema.cards
    def get(self, request: Request) -> Response:
        """The whole deck. An empty one is `[]`."""
        heroes = decks.open_deck_and_list(self.player)
        return Response([hero.as_data() for hero in heroes])


class NextCard(ClassicView):
    @schema.next_card
    def get(self, request: Request) -> Response:
        """The card that the next battle will play. Nothing changes."""
        return Response(decks.open_deck_and_peek(self.player).as_data())


class BuyCard(ClassicView):
    @schema.buy_card
    @idempotent
    def get(self, request: Request) -> Response:
        """The original server buys by GET. Prefer POST."""
        return self.buy()

    @schema.buy_card
    @idempotent
    def post(self, request: Request) -> Response:
        """A deck can be bought up to 10,000 cards."""
        return self.buy()

    def buy(self) -> Response:
        (hero,) = decks.buy(self.player, 1)
        return Response(hero.as_data())

    def head(self, request: Request) -> Response:
        """Buy nothing, or a link checker's HEAD would run get()."""
        return Response()


class Fight(ClassicView):
    @schema.battle
    @shares_commit
    @idempotent
    def post(self, request: Request) -> Response:
        """The higher value wins.

        A win puts your card at the bottom of your deck and the computer's
        under it. A draw puts yours at the bottom. A loss takes yours away.
        """
        field = Field.parse(request.data.get("field"))
        battle = battles.fight(self.player, field)
        return Response({
            "outcome": battle.outcome,
            "card": battle.card,
            "opponentCard": battle.opponent_card,
        })  # fmt: skip
