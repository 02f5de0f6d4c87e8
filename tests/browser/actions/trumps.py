from tests.browser.actions import Action
from tests.factories.battles import deck_with
from trumps.models.battles import Battle


def with_a_deck(player):
    deck_with(player, 5)


ACTIONS = [
    Action(
        route="/trumps/",
        arrange=with_a_deck,
        control="Strength",
        shows="against",
        count=Battle.objects.count,
    ),
]
