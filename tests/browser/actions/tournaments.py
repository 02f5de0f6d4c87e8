from tests.browser.actions import Action
from tests.factories.tournaments import tournament_of
from trumps.models.tournaments import Entrant, Pairing, Tournament

TOURNAMENT = "/trumps/tournaments/<uuid:tournament_id>/"


def invited(player):
    return tournament_of("easy").get_absolute_url()


def ready_to_start(below):
    def arrange(player):
        tournament = tournament_of("easy", "hard", organiser=player)
        return tournament.get_absolute_url() + below

    return arrange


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
        arrange=ready_to_start("projector/"),
        control="Start the tournament",
        shows="first place",
        count=Pairing.objects.count,
    ),
]
