from game.models.rounds import StoredGuess
from tests.browser.actions import Action
from tests.factories.guess import RoundFactory


def in_a_round(player):
    started = RoundFactory(player=player, codes="2H 3H 4H")
    return f"/guess/rounds/{started.pk}/"


ACTIONS = [
    Action(
        route="/guess/rounds/<uuid:round_id>/",
        arrange=in_a_round,
        fill={"Or type it": "two of hearts"},
        control="Guess",
        shows="Correct!",
        count=StoredGuess.objects.count,
        bad=({"Or type it": "banana"}, "not a card"),
    ),
]
