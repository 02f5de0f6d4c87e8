from tests.browser.actions import Action
from tests.factories.players import PlayerFactory
from tests.factories.tournaments import tournament_of
from trumps.models.tournaments import Entrant, Pairing, Tournament

TOURNAMENT = "/trumps/tournaments/<uuid:tournament_id>/"


def invited(player):
    return tournament_of("easy").get_absolute_url()


def ready_to_start(player):
    people = PlayerFactory.create_batch(2)
    url = tournament_of(*people, organiser=player).get_absolute_url()
    return f"{url}projector/"


ACTIONS = [
    Action(
        route="/trumps/tournaments/",
        fill={"Name": "Friday cup"},
        control="Make the tournament",
        shows="Waiting for the start",
        count=Tournament.objects.count,
        bad=({"Easy bots": "40", "Hard bots": "40"}, "room for 64"),
    ),
    Action(
        route=TOURNAMENT,
        arrange=invited,
        fill={"Your name in the standings": "Sam"},
        control="Enter",
        shows="You are in",
        count=Entrant.objects.count,
        bad=({"Your name in the standings": "Admin"}, "staff"),
        signed_in=False,
    ),
    Action(
        route=f"{TOURNAMENT}projector/",
        arrange=ready_to_start,
        control="Start the tournament",
        shows="Round 1 of 1",
        count=Pairing.objects.count,
    ),
]
